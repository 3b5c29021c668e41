// "Try again": the errors of a reviewed game, as puzzles.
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

controller::Referee board_before(const records::Record& game, const Mistake& mistake) {
    return controller::free_board({game.history.prefix(mistake.index), game.players});
}

class RetryScene final : public Scene {
public:
    RetryScene(Context& context, const records::Record& game, std::vector<Mistake> mistakes, int first)
        : context_(context),
          record_(game),
          mistakes_(std::move(mistakes)),
          number_(first),
          board_(*this, context, board_before(game, mistake()),
                 std::bind_front(&RetryScene::on_report, this)) {}

    KeyTable keys() override {
        return board_.keys({.solved = solved(),
                            .failed = failed(),
                            .next_label = is_last() ? "Finish" : "Next mistake",
                            .restart = [this] { restart(); },
                            .next = [this] { next_mistake(); },
                            .reveal = [this] { return mistake().judged.best; }});
    }

    void before_key(const Input& input) override { board_.before_key(input); }
    std::optional<Time> next_tick() const override { return board_.next_tick(); }

    void tick() override {
        board_.tick();
        if (!judging_ || !judging_->ready() || board_.is_animating()) return;
        attempt_ = std::exchange(judging_, std::nullopt)->result();
        if (const auto reply = attempt_->reply(); reply && failed())
            board_.presenter().submit(controller::action::Play{reply->move});
    }

    void paint(Canvas& canvas) const override {
        board_.paint(canvas, content(), [&](Rect panel) { paint_panel(canvas, panel); });
    }

private:
    const Mistake& mistake() const { return mistakes_[number_]; }
    const Position& before() const { return record_.history.positions()[mistake().index]; }
    bool failed() const { return attempt_ && attempt_->is_error(); }
    bool solved() const { return attempt_ && !attempt_->is_error(); }
    bool is_last() const { return number_ + 1 == std::ssize(mistakes_); }

    void on_report(const controller::Report& report) {
        // A move after the attempt has been judged is the refutation, which tick() plays.
        if (attempt_ || !board_.presenter().is_persons_move(report)) return;
        board_.input().set_enabled(false);
        const Move& tried = board_.match().history().moves().back();
        judging_.emplace(controller::judge_retry(record_, mistake(), tried, context_.waker));
    }

    void restart() {
        judging_.reset();
        attempt_.reset();
        board_.reset(board_before(record_, mistake()));
    }

    void next_mistake() {
        if (is_last()) return context_.close();
        ++number_;
        restart();
    }

    BoardContent content() const {
        BoardContent content = board_.content();
        content.board.players = player_cards(controller::Wording(record_.players));
        content.title = fmt::format("Try again, {}", board_.game().title);
        content.subtitle = fmt::format("mistake {} of {}", number_ + 1, mistakes_.size());
        const std::string tried = attempt_ ? move_text(board_.game(), attempt_->played) : "";
        if (judging_) {
            content.status = {"Judging that move.."};
        } else if (solved()) {
            content.status = {fmt::format("Yes, {} is {} move.", tried,
                                          attempt_->verdict == engine::Verdict::Best ? "the best" : "a good"),
                              Role::Good, controller::swing_text(*attempt_)};
        } else if (failed()) {
            content.status = {fmt::format("No, {} {}", tried,
                                          attempt_->played == mistake().judged.played ? "was the game's move."
                                                                                      : "falls short too."),
                              Role::Bad};
            content.note = {
                std::string(trim(fmt::format("{} {}", controller::swing_text(*attempt_),
                                             controller::explanation_of(before(), *attempt_).allowed)))};
        } else if (!board_.match().turn().begun()) {
            content.status = {
                fmt::format("Find a better move for {} than {}.", letter(mistake().judged.mover),
                            move_text(board_.game(), mistake().judged.played)),
                Role::Strong};
        }
        return content;
    }

    void paint_panel(Canvas& canvas, Rect area) const {
        if (board_.has_popup()) return;
        const engine::Judgement& judged = mistake().judged;
        paint_heading(canvas, area.row(0), "In the game");
        const int rows =
            canvas.write_wrapped(area.without_top(1),
                                 canvas.sides().translate(fmt::format(
                                     "{}. {} {}{} {}", move_number(record_.history, mistake().index),
                                     letter(judged.mover), move_text(board_.game(), judged.played),
                                     mark_of(judged.verdict), controller::swing_text(judged))),
                                 Role::Text);
        if (area.height > rows + 3) board_.paint_moves(canvas, area.without_top(rows + 2));
    }

    Context& context_;
    records::Record record_;
    std::vector<Mistake> mistakes_;
    int number_;
    ExerciseBoard board_;
    std::optional<Task<engine::Judgement>> judging_;
    std::optional<engine::Judgement> attempt_;
};

}  // namespace

ScenePtr make_retry(Context& context, const records::Record& game, std::vector<Mistake> mistakes, int first) {
    return std::make_unique<RetryScene>(context, game, std::move(mistakes), first);
}

}  // namespace millstack::tui
