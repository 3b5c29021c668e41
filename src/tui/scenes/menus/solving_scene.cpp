// The page that solves Morris. It shows the cost first, and then the progress.
#include <mutex>

#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

class SolvingScene final : public Scene {
public:
    SolvingScene(Context& context, const Position& start)
        : context_(context),
          variant_(start.variant()),
          job_(controller::storing_job(start)),
          solved_(controller::is_solved(start)) {}

    KeyTable keys() override {
        KeyTable table;
        table.add(Key::Enter, [this] { begin(); }).when(!task_ && !solved_).bar("solve");
        table.add(Key::Enter, [this] { context_.close(); }).when(solved_);
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void tick() override {
        if (!task_) return;
        {
            const std::scoped_lock lock(mutex_);
            shown_ = reported_;
        }
        if (!task_->ready()) return;
        try {
            solved_ = task_->result().has_value();
        } catch (const Error& error) {
            error_ = error;
        }
        task_.reset();
    }

    std::optional<LeaveWarning> flush() override {
        if (!task_) return std::nullopt;
        return LeaveWarning{"The game is still being solved. If you leave, that stops and nothing is kept.",
                            {},
                            [this] { task_.reset(); },
                            "Still solving"};
    }

    void paint(Canvas& canvas) const override {
        paint_header(canvas, "Solve the game", fmt::format("{} rules", variant_));
        const Rect body = body_of(canvas.size());
        Rect page = body.centred({std::min(body.width - 2, 62), std::min(body.height, 14)});
        const auto write = [&](std::string_view text, Role role) {
            page = page.without_top(canvas.write_wrapped(page, text, role) + 1);
        };
        if (solved_) {
            write(fmt::format("Morris is solved under {} rules.", variant_), Role::Good);
            write("Hints, reviews and the study board are now exact, and Perfect comes after Level 6.",
                  Role::Text);
            write(fmt::format("To get the disk space back, delete the solution in {}.", folder()),
                  Role::Faint);
        } else if (task_) {
            write(fmt::format("Solving Morris: {}%", static_cast<int>(shown_.done * 100)), Role::Strong);
            paint_progress_bar(canvas, page.row(0), shown_.done);
            page = page.without_top(2);
            write(shown_.activity, Role::Faint);
        } else {
            const solver::SolveCost cost = solver::cost_of(job_);
            write(
                "Millstack can work out who wins every position. Hints and reviews then know for sure, "
                "and you can play a perfect opponent.",
                Role::Text);
            paint_heading(canvas, page.row(0), "What it costs");
            page = page.without_top(1);
            const auto write_cost = [&](std::string_view label, const std::string& amount) {
                canvas.write(canvas.write_left(page.row(0), label, Role::Faint), amount, Role::Strong);
                page = page.without_top(1);
            };
            write_cost("Time    ", "about 3 minutes on two cores");
            write_cost("Memory  ", size_text(cost.memory) + " while it solves");
            write_cost("Disk    ", "up to " + size_text(cost.disk));
            page = page.without_top(1);
            write(error_ ? as_sentence(error_->what()) : fmt::format("It will be kept in {}.", folder()),
                  error_ ? Role::Bad : Role::Faint);
        }
    }

private:
    std::string folder() const { return printable(job_.keep_in->string()); }

    void begin() {
        shown_ = reported_ = {};
        const auto report = [this](const solver::MorrisProgress& progress) {
            const std::scoped_lock lock(mutex_);
            reported_ = progress;
            context_.waker.wake();
        };
        task_.emplace(
            [this, report](const std::stop_token& stop) { return solver::solve_morris(job_, report, stop); },
            context_.waker);
    }

    Context& context_;
    std::string variant_;
    solver::MorrisJob job_;
    bool solved_;
    std::optional<Error> error_;
    solver::MorrisProgress shown_;
    std::mutex mutex_;
    solver::MorrisProgress reported_;
    // Last, so that it stops before the rest is destroyed.
    std::optional<Task<std::optional<solver::MorrisSolution>>> task_;
};

}  // namespace

ScenePtr make_solving(Context& context, const Position& start) {
    return std::make_unique<SolvingScene>(context, start);
}

}  // namespace millstack::tui
