// "Try again": the errors of a reviewed game, as puzzles.
#include "millstack/controller/study/study.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/exercise_scene.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

using controller::Mistake;

controller::Referee board_before(const records::Record& game, const Mistake& mistake) {
    return controller::free_board({game.history.prefix(mistake.index), game.players});
}

class RetryScene final : public ExerciseScene {
public:
    RetryScene(Context& context, const records::Record& game, std::vector<Mistake> mistakes, int first)
        : ExerciseScene(context, board_before(game, mistakes[first])),
          record_(game),
          mistakes_(std::move(mistakes)),
          number_(first) {}

    void tick() override {
        MatchScene::tick();
        if (!judging_ || !judging_->ready() || playback_.animation() != nullptr) return;
        attempt_ = std::exchange(judging_, std::nullopt)->result();
        if (const auto reply = attempt_->reply(); reply && failed())
            submit(controller::action::Play{reply->move});
    }

private:
    const Mistake& mistake() const { return mistakes_[number_]; }
    const Position& before() const { return record_.history.positions()[mistake().index]; }
    bool failed() const override { return attempt_ && attempt_->is_error(); }
    bool solved() const override { return attempt_ && !attempt_->is_error(); }
    bool is_last() const { return number_ + 1 == std::ssize(mistakes_); }
    bool accepts_moves() const override { return match().history().length() == mistake().index; }

    void person_moved() override {
        if (attempt_) return;  // That was the refutation.
        judging_.emplace(
            controller::judge_retry(record_, mistake(), match().history().moves().back(), context_.waker));
    }

    Move right_move() override { return mistake().judged.best; }
    std::string next_label() const override { return is_last() ? "Finish" : "Next mistake"; }

    void restart() override {
        judging_.reset();
        attempt_.reset();
        referee_ = board_before(record_, mistake());
        clear_display();
    }

    void leave_for_next() override {
        if (is_last()) return context_.close();
        ++number_;
        restart();
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.picture.players = picture_of(before(), controller::Wording(record_.players)).players;
        shown.title = fmt::format("Try again, {}", game_.title);
        shown.corner = fmt::format("mistake {} of {}", number_ + 1, mistakes_.size());
        const std::string tried = attempt_ ? move_text(game_, attempt_->played) : "";
        if (judging_) {
            shown.status = {"Judging that move.."};
        } else if (solved()) {
            shown.status = {fmt::format("Yes, {} is {} move.", tried,
                                        attempt_->verdict == engine::Verdict::Best ? "the best" : "a good"),
                            Role::Good, controller::swing_text(*attempt_)};
        } else if (failed()) {
            shown.status = {fmt::format("No, {}{}", tried,
                                        attempt_->played == mistake().judged.played ? " was the game's move."
                                                                                    : " falls short too."),
                            Role::Bad};
            shown.note = {
                std::string(trim(fmt::format("{} {}", controller::swing_text(*attempt_),
                                             controller::explanation_of(before(), *attempt_).allowed)))};
        } else if (!match().turn().begun()) {
            shown.status = {fmt::format("Find a better move for {} than {}.", letter(mistake().judged.mover),
                                        move_text(game_, mistake().judged.played)),
                            Role::Strong};
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        if (popup_.is_open()) return;
        const engine::Judgement& judged = mistake().judged;
        paint_heading(canvas, area.row(0), "In the game");
        const int rows =
            canvas.write_wrapped(area.without_top(1),
                                 fmt::format("{}. {} {}{} {}", move_number(record_.history, mistake().index),
                                             letter(judged.mover), move_text(game_, judged.played),
                                             mark_of(judged.verdict), controller::swing_text(judged)),
                                 Role::Text);
        if (area.height > rows + 3) paint_moves(canvas, area.without_top(rows + 2));
    }

    records::Record record_;
    std::vector<Mistake> mistakes_;
    int number_;
    std::optional<Task<engine::Judgement>> judging_;
    std::optional<engine::Judgement> attempt_;
};

}  // namespace

ScenePtr make_retry(Context& context, const records::Record& game, std::vector<Mistake> mistakes, int first) {
    return std::make_unique<RetryScene>(context, game, std::move(mistakes), first);
}

}  // namespace millstack::tui
