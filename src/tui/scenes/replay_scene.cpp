// Stepping through a recorded game, with or without the engine's review.
#include "millstack/controller/thinking.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/board/review_graph.hpp"
#include "tui/scenes/board_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds autoplay_pause{600};

class ReplayScene final : public BoardScene {
public:
    ReplayScene(Context& context, const records::Record& record, bool reviewing)
        : BoardScene(context, record.history.start()), record_(record) {
        if (reviewing) toggle_review();
    }

    bool handle(const Input& input) override {
        if (playback_.handle(input)) return true;
        if (const int rows = input.rows_moved(10); rows != 0) {
            jump(played_ + rows);
        } else if (input.key == Key::OnItem) {
            jump(input.item);
        } else if (input.direction() == Direction::Left) {
            jump(played_ - 1);
        } else if (input.direction() == Direction::Right || input.key == Key::Enter) {
            autoplay_ = false;
            advance();
        } else if (input.key == Key::Escape && review_ && review_->running()) {
            review_->interrupt();
        } else {
            return command(input.letter());
        }
        return true;
    }

    void tick() override {
        BoardScene::tick();
        if (review_) judgements_ = review_->judgements();
        if (!autoplay_ || playback_.animation() != nullptr) return;
        if (!next_move_due_) next_move_due_ = context_.now + autoplay_pause;
        if (context_.now >= *next_move_due_) advance();
    }

    std::optional<Time> next_tick() const override {
        if (autoplay_ && playback_.animation() == nullptr) return next_move_due_.value_or(context_.now);
        return BoardScene::next_tick();
    }

private:
    const History& history() const { return record_.history; }
    const Position& position() const { return history().positions()[played_]; }
    bool at_end() const { return played_ == history().length(); }

    bool command(char key) {
        switch (key) {
            case ' ': toggle_autoplay(); return true;
            case 't': take_over(); return true;
            case 'v': toggle_review(); return true;
            case 'n': go_to_error(1); return true;
            case 'p': go_to_error(-1); return true;
            case '?': open_help(history(), "replay-keys"); return true;
            default: return false;
        }
    }

    void jump(int target) {
        played_ = std::clamp(target, 0, history().length());
        playback_.finish();
        autoplay_ = false;
        remark_.clear();
    }

    void advance() {
        next_move_due_.reset();
        if (at_end()) return playback_.finish();
        const Move& move = history().moves()[played_];
        remark_ = position().remark(move);
        playback_.start({position().tableau(), position().events(move)});
        ++played_;
        if (at_end()) autoplay_ = false;
    }

    void toggle_autoplay() {
        if (at_end()) jump(0);
        autoplay_ = !autoplay_ && !at_end();
        next_move_due_ = context_.now;
    }

    void toggle_review() {
        judgements_ = {};
        if (review_) return review_.reset();
        review_.emplace(history(), context_.wake);
    }

    void go_to_error(int step) {
        for (int index = played_ + step; index >= 0 && index < std::ssize(judgements_); index += step) {
            if (judgements_[index].is_error()) return jump(index);
        }
        context_.notice = !review_             ? "Press v to review the game first."
                          : review_->running() ? "The review is still judging the moves."
                          : step > 0           ? "No later mistake has been found."
                                               : "There is no earlier mistake.";
    }

    void take_over() {
        autoplay_ = false;
        playback_.finish();
        context_.open(make_new_game(context_, controller::taken_over(record_, played_)));
    }

    View view() const override {
        View shown{.title = concat(review_ ? "Review" : "Replay", ", ", game_.title),
                   .corner = concat("move ", played_, " of ", history().length()),
                   .picture = picture_of(position(), record_.players),
                   .note = {remark_, Role::Accent},
                   .keys = {{"→", "next", Key::Right},
                            {"←", "back", Key::Left},
                            review_ ? KeyHint("n", "next mistake") : KeyHint("v", "review"),
                            {"space", autoplay_ ? "pause" : "play", Input::typed(' ')},
                            {"t", "take over"},
                            {"esc", "leave", Key::Escape}}};
        if (played_ > 0) mark_last_move(shown.picture, history(), played_);
        if (!at_end()) {
            shown.status = {concat("Next: ", move_label(history(), played_)), Role::Strong};
        } else if (const auto outcome = record_.outcome()) {
            shown.status = {controller::result_text(*outcome), Role::Accent};
            shown.picture.mover.reset();
        } else {
            shown.status = {"The record ends here. Press t to play on.", Role::Strong};
        }
        if (played_ < std::ssize(judgements_)) show_judgement(shown, judgements_[played_]);
        if (review_ && played_ == 0 && shown.note.text.empty() &&
            std::ssize(judgements_) == history().length())
            shown.note = {controller::errors_text(judgements_), Role::Accent};
        if (review_ && !has_panel() && std::ssize(judgements_) < history().length())
            shown.corner = review_progress();
        return shown;
    }

    /// The board stands just before the move, so that the better one can be marked on it.
    void show_judgement(View& shown, const engine::Judgement& judged) const {
        shown.corner = concat("before move ", played_ + 1, " of ", history().length());
        shown.status = {
            concat(move_label(history(), played_), engine::mark_of(judged.verdict), ": ",
                   engine::name_of(judged.verdict), ". It ", engine::describe(judged.played_score), '.'),
            judged.is_error() ? Role::Bad : Role::Strong};
        if (!judged.is_error()) return;
        shown.note = {concat("Better: ", move_text(game_, judged.best), ". It ",
                             engine::describe(judged.best_score), '.'),
                      Role::Good};
        shown.picture.suggested = judged.best;
    }

    std::string review_progress() const {
        return concat(review_->running() ? "Judging " : "Stopped at ", judgements_.size(), " of ",
                      history().length());
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        if (review_) {
            const int rows = area.height >= 26 ? 10 : 6;
            paint_heading(
                canvas, area.row(0),
                std::ssize(judgements_) < history().length() ? review_progress() : "Who stood better");
            paint_review_graph(canvas, area.without_top(1).top_rows(rows), judgements_, history().length(),
                               played_);
            area = area.without_top(rows + 1);
        }
        MoveList{history(), played_, played_, judgements_}.paint(canvas, area);
    }

    records::Record record_;
    int played_ = 0;
    std::string remark_;
    bool autoplay_ = false;
    std::optional<Time> next_move_due_;
    std::optional<controller::Review> review_;
    std::span<const engine::Judgement> judgements_;
};

}  // namespace

ScenePtr make_replay(Context& context, const records::Record& record) {
    return std::make_unique<ReplayScene>(context, record, false);
}

ScenePtr make_review(Context& context, const records::Record& record) {
    return std::make_unique<ReplayScene>(context, record, true);
}

}  // namespace millstack::tui
