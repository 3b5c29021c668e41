// "Try again": the errors of a reviewed game, as puzzles.
#include "millstack/controller/study.hpp"
#include "millstack/controller/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/exercise_scene.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

using controller::Slip;

controller::Referee board_before(const records::Record& game, const Slip& slip) {
    return controller::free_board({game.history.prefix(slip.index), game.players});
}

class RetryScene final : public ExerciseScene {
public:
    RetryScene(Context& context, const records::Record& game, std::vector<Slip> slips, int first)
        : ExerciseScene(context, board_before(game, slips[first])),
          record_(game),
          slips_(std::move(slips)),
          number_(first) {}

    void tick() override {
        MatchScene::tick();
        if (!judging_ || !judging_->ready() || playback_.animation() != nullptr) return;
        attempt_ = std::exchange(judging_, std::nullopt)->result();
        if (const auto reply = attempt_->reply(); reply && failed())
            submit(controller::action::Play{reply->move});
    }

private:
    const Slip& slip() const { return slips_[number_]; }
    const Position& before() const { return record_.history.positions()[slip().index]; }
    bool failed() const override { return attempt_ && attempt_->is_error(); }
    bool solved() const override { return attempt_ && !attempt_->is_error(); }
    bool is_last() const { return number_ + 1 == std::ssize(slips_); }
    bool accepts_moves() const override { return match().history().length() == slip().index; }

    void person_moved() override {
        if (attempt_) return;  // That was the refutation.
        judging_.emplace(
            controller::judge_retry(record_, slip(), match().history().moves().back(), context_.wake));
    }

    Move right_move() override { return slip().judged.best; }
    std::string next_label() const override { return is_last() ? "Finish" : "Next mistake"; }

    void restart() override {
        judging_.reset();
        attempt_.reset();
        referee_ = board_before(record_, slip());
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
        shown.title = concat("Try again, ", game_.title);
        shown.corner = concat("mistake ", number_ + 1, " of ", slips_.size());
        const std::string tried = attempt_ ? move_text(game_, attempt_->played) : "";
        if (judging_) {
            shown.status = {"Judging that move.."};
        } else if (solved()) {
            shown.status = {
                concat("Yes, ", tried, " is ",
                       attempt_->verdict == engine::Verdict::Best ? "the best" : "a good", " move."),
                Role::Good, controller::swing_text(*attempt_)};
        } else if (failed()) {
            shown.status = {concat("No, ", tried,
                                   attempt_->played == slip().judged.played ? " was the game's move."
                                                                            : " falls short too."),
                            Role::Bad};
            shown.note = {std::string(trim(concat(controller::swing_text(*attempt_), ' ',
                                                  controller::explanation_of(before(), *attempt_).allowed)))};
        } else if (!match().turn().begun()) {
            shown.status = {concat("Find a better move for ", letter(slip().judged.mover), " than ",
                                   move_text(game_, slip().judged.played), '.'),
                            Role::Strong};
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        if (popup_.is_open()) return;
        const engine::Judgement& judged = slip().judged;
        paint_heading(canvas, area.row(0), "In the game");
        const int rows =
            canvas.write_wrapped(area.without_top(1),
                                 concat(move_number(record_.history, slip().index), ". ",
                                        letter(judged.mover), ' ', move_text(game_, judged.played),
                                        mark_of(judged.verdict), ' ', controller::swing_text(judged)),
                                 Role::Text);
        if (area.height > rows + 3) paint_moves(canvas, area.without_top(rows + 2));
    }

    records::Record record_;
    std::vector<Slip> slips_;
    int number_;
    std::optional<controller::Task<engine::Judgement>> judging_;
    std::optional<engine::Judgement> attempt_;
};

}  // namespace

ScenePtr make_retry(Context& context, const records::Record& game, std::vector<Slip> slips, int first) {
    return std::make_unique<RetryScene>(context, game, std::move(slips), first);
}

}  // namespace millstack::tui
