// "Try again": errors from reviewed games, as puzzles.
#include "millstack/controller/study/study.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/learn/exercise_board.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

using controller::Mistake;

controller::Referee board_before(const Mistake& mistake) {
    return controller::free_board({mistake.before, mistake.players});
}

class RetryScene final : public Scene {
public:
    RetryScene(Context& context, std::vector<Mistake> mistakes, int first)
        : context_(context),
          mistakes_(std::move(mistakes)),
          number_(first),
          board_(*this, context, board_before(mistake()), std::bind_front(&RetryScene::on_report, this)) {}

    KeyTable keys() override {
        return board_.keys({.solved = solved(),
                            .failed = failed(),
                            .next_label = is_last() ? "Finish" : "Next mistake",
                            .restart = [this] { restart(); },
                            .next = [this] { next_mistake(); },
                            .reveal = [this] { return reveal(); }});
    }

    void before_key(const Input& input) override { board_.before_key(input); }
    std::optional<Time> next_tick() const override { return board_.next_tick(); }

    void tick() override {
        board_.tick();
        if (!judging_ || !judging_->ready() || board_.is_animating()) return;
        attempt_ = std::exchange(judging_, std::nullopt)->result();
        if (solved() && !helped_) context_.progress.set(mistake().id(), "solved");
        if (const auto reply = attempt_->reply(); reply && failed())
            board_.presenter().submit(controller::action::Play{reply->move});
    }

    void paint(Canvas& canvas) const override {
        board_.paint(canvas, content(), [&](Rect panel) { paint_panel(canvas, panel); });
    }

private:
    const Mistake& mistake() const { return mistakes_[number_]; }
    const Position& before() const { return mistake().before.position(); }
    bool failed() const { return attempt_ && attempt_->is_error(); }
    bool solved() const { return attempt_ && !attempt_->is_error(); }
    bool is_last() const { return number_ + 1 == std::ssize(mistakes_); }

    void on_report(const controller::Report& report) {
        // A move after the attempt has been judged is the refutation, which tick() plays.
        if (attempt_ || !board_.presenter().is_persons_move(report)) return;
        board_.input().set_enabled(false);
        const Move& tried = board_.match().history().moves().back();
        judging_.emplace(controller::judge_retry(mistake(), tried, context_.knowledge, context_.waker));
    }

    void restart() {
        judging_.reset();
        attempt_.reset();
        helped_ = false;
        board_.reset(board_before(mistake()));
    }

    Move reveal() {
        helped_ = true;
        return mistake().better;
    }

    /// The next one may be from another game, which needs another board.
    void next_mistake() {
        is_last() ? context_.close() : context_.replace(make_retry(context_, mistakes_, number_ + 1));
    }

    BoardContent content() const {
        const controller::Wording players(mistake().players);
        BoardContent content = board_.content();
        content.board.players = player_cards(players);
        content.title = fmt::format("Try again, {}", board_.match().position().variant_facts().title);
        content.subtitle = fmt::format("mistake {} of {}", number_ + 1, mistakes_.size());
        const std::string tried = attempt_ ? move_text(board_.game(), attempt_->played) : "";
        if (judging_) {
            content.status = {"Judging that move.."};
        } else if (solved()) {
            content.status = {fmt::format("Yes, {} is {} move.", tried,
                                          attempt_->verdict == engine::Verdict::Best ? "the best" : "a good"),
                              Role::Good, controller::swing_text(board_.game(), *attempt_, players)};
        } else if (failed()) {
            content.status = {fmt::format("No, {} {}", tried,
                                          attempt_->played == mistake().played ? "was the game's move."
                                                                               : "falls short too."),
                              Role::Bad};
            content.note = {std::string(
                trim(fmt::format("{} {}", controller::swing_text(board_.game(), *attempt_, players),
                                 controller::explanation_of(before(), *attempt_).allowed)))};
        } else if (!board_.match().turn().begun()) {
            content.status = {fmt::format("Find a better move for {} than {}.", letter(before().to_move()),
                                          move_text(board_.game(), mistake().played)),
                              Role::Strong};
        }
        return content;
    }

    void paint_panel(Canvas& canvas, Rect area) const {
        if (board_.has_popup()) return;
        paint_heading(canvas, area.row(0), "In the game");
        const int rows = canvas.write_wrapped(area.without_top(1),
                                              canvas.sides().translate(mistake().account), Role::Text);
        if (area.height > rows + 3) board_.paint_moves(canvas, area.without_top(rows + 2));
    }

    Context& context_;
    std::vector<Mistake> mistakes_;
    int number_;
    bool helped_ = false;
    ExerciseBoard board_;
    std::optional<Task<engine::Judgement>> judging_;
    std::optional<engine::Judgement> attempt_;
};

}  // namespace

ScenePtr make_retry(Context& context, std::vector<Mistake> mistakes, int first) {
    return std::make_unique<RetryScene>(context, std::move(mistakes), first);
}

}  // namespace millstack::tui
