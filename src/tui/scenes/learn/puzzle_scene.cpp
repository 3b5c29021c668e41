// A puzzle: the player must find the only move that wins, or that holds the draw.
#include "millstack/controller/training/puzzle_attempt.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/learn/exercise_board.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

class PuzzleScene final : public Scene {
public:
    PuzzleScene(Context& context, std::vector<engine::Puzzle> puzzles, int index)
        : context_(context),
          puzzles_(std::move(puzzles)),
          index_(index),
          attempt_(puzzles_[index]),
          board_(*this, context, attempt_.referee(), std::bind_front(&PuzzleScene::on_report, this)) {}

    KeyTable keys() override {
        return board_.keys({.solved = solved(),
                            .failed = attempt_.failed(),
                            .next_label = is_last() ? "Finish" : "Next puzzle",
                            .restart = [this] { restart(); },
                            .next = [this] { next_puzzle(); },
                            .reveal = [this] { return attempt_.reveal(board_.match()); }});
    }

    void before_key(const Input& input) override { board_.before_key(input); }
    void tick() override { board_.tick(); }
    std::optional<Time> next_tick() const override { return board_.next_tick(); }

    void paint(Canvas& canvas) const override {
        board_.paint(canvas, content(), [&](Rect panel) { paint_panel(canvas, panel); });
    }

private:
    const engine::Puzzle& puzzle() const { return attempt_.puzzle(); }
    bool solved() const { return attempt_.solved(board_.match()); }
    bool is_last() const { return index_ + 1 == std::ssize(puzzles_); }

    void on_report(const controller::Report& report) {
        if (!board_.presenter().is_persons_move(report)) return;
        attempt_.judge(board_.match());
        board_.input().set_enabled(!attempt_.failed());
        if (!solved()) return;
        if (!attempt_.must_hold()) board_.celebrate(attempt_.solver());
        if (!attempt_.helped()) context_.progress.set(puzzle().id, "solved");
    }

    void restart() {
        attempt_ = controller::PuzzleAttempt(puzzle());
        board_.reset(attempt_.referee());
    }

    void next_puzzle() {
        is_last() ? context_.close() : context_.replace(make_puzzle(context_, puzzles_, index_ + 1));
    }

    BoardContent content() const {
        BoardContent content = board_.content();
        content.subtitle = fmt::format("puzzle {} of {}", index_ + 1, puzzles_.size());
        if (solved()) {
            if (attempt_.must_hold())
                content.status = {"That holds: with best play it is a draw.", Role::Strong};
            content.note = {attempt_.helped() ? "Now try it without help: press u."
                            : is_last()       ? "Solved! That was the last puzzle."
                                              : "Solved! Press Enter for the next puzzle.",
                            Role::Good};
        } else if (attempt_.failed()) {
            content.status = {
                attempt_.must_hold() ? "That loses." : fmt::format("That doesn't win in {}.", puzzle().moves),
                Role::Bad, "Press Enter to try again."};
            content.note = {attempt_.failure(), Role::Remark};
        } else if (!board_.match().turn().begun()) {
            const std::string task = attempt_.must_hold()
                                         ? "one move holds the draw"
                                         : "win in " + counted(attempt_.moves_left(board_.match()), "move");
            content.status = {fmt::format("{} to move, and {}.", letter(attempt_.solver()), task),
                              Role::Strong};
        }
        return content;
    }

    void paint_panel(Canvas& canvas, Rect area) const {
        paint_heading(canvas, area.row(0),
                      fmt::format("{}, {}", goal_of(puzzle()), engine::name_of(puzzle().grade)));
        const std::string moves = counted(puzzle().moves, "move");
        const std::string task =
            attempt_.must_hold()
                ? fmt::format("One move draws. After any other, {} wins within {}.",
                              letter(opponent(attempt_.solver())), moves)
                : fmt::format("Only one first move wins within {} of yours, whatever the defence.", moves);
        const int rows =
            canvas.write_wrapped(area.without_top(1), canvas.sides().translate(task), Role::Text);
        board_.paint_moves(canvas, area.without_top(rows + 2));
    }

    Context& context_;
    std::vector<engine::Puzzle> puzzles_;
    int index_;
    controller::PuzzleAttempt attempt_;
    ExerciseBoard board_;
};

}  // namespace

std::string goal_of(const engine::Puzzle& puzzle) {
    return puzzle.goal == engine::Goal::Hold ? "Hold the draw" : fmt::format("Win in {}", puzzle.moves);
}

ScenePtr make_puzzle(Context& context, std::vector<engine::Puzzle> puzzles, int index) {
    return std::make_unique<PuzzleScene>(context, std::move(puzzles), index);
}

}  // namespace millstack::tui
