// Stepping through a recorded game, with or without the engine's review.
#include "millstack/controller/thinking.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/board/review_graph.hpp"
#include "tui/scenes/board_scene.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds autoplay_pause{600};

class ReplayScene final : public BoardScene {
public:
    ReplayScene(Context& context, const records::Record& record, bool reviewing)
        : BoardScene(context, record.history.start()), record_(record) {
        if (reviewing) toggle_review();
    }

    KeyTable keys() override {
        const auto step = [this] {
            autoplay_ = false;
            advance();
        };
        const auto scroll = [this](const Input& input) { jump(played_ + input.rows_moved(10)); };
        KeyTable table;
        if (narrator_.has_cascades()) playback_.add_cascade_keys(table);
        if (playback_.in_cascade()) playback_.add_speed_keys(table, true);
        table.add(KeySet(Key::Right) | Key::Enter, step).bar("next").help("play the next move");
        table.add(Key::Left, [this] { jump(played_ - 1); }).bar("back").help("take one back");
        table.add(KeySet(Key::Home) | Key::End, scroll).help("the start, the end");
        table.add(list_keys(), scroll).help("move through the list");
        table.add(KeySet(Key::OnItem).called({"click"}), [this](const Input& click) { jump(click.item); })
            .help(has_panel() ? "go to a move in the list or the graph" : "");
        table.add('v', [this] { toggle_review(); }).bar(review_ ? "" : "review").help("review on or off");
        table.add('n', [this] { go_to_error(1); })
            .bar(review_ ? "next mistake" : "")
            .help("next, previous mistake");
        table.add('p', [this] { go_to_error(-1); }).help("next, previous mistake");
        table.add(' ', [this] { toggle_autoplay(); })
            .bar(autoplay_ ? "pause" : "play")
            .help("autoplay on or off");
        table.add('t', [this] { take_over(); }).bar("take over").help("take over from here");
        if (!playback_.in_cascade()) playback_.add_speed_keys(table, false);
        const bool judging = review_ && review_->running();
        table.add(Key::Escape, [this, judging] { judging ? review_->interrupt() : context_.close(); })
            .bar(judging ? "stop" : "leave")
            .help("stop the review; leave");
        add_help_key(table, history());
        context_.add_quit_key(table);
        return table;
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
        context_.notices.post(!review_             ? "Press v to review the game first."
                              : review_->running() ? "The review is still judging the moves."
                              : step > 0           ? "No later mistake has been found."
                                                   : "There is no earlier mistake.");
    }

    void take_over() {
        autoplay_ = false;
        playback_.finish();
        context_.open(make_new_game(context_, controller::taken_over(record_, played_)));
    }

    View view() const override {
        View shown{.title = concat(review_ ? "Review" : "Replay", ", ", game_.title),
                   .corner = concat("move ", played_ == 0 ? 0 : move_number(history(), played_ - 1), " of ",
                                    last_move_number(history())),
                   .picture = picture_of(position(), controller::Wording(record_.players)),
                   .note = {remark_, Role::Remark}};
        if (played_ > 0) mark_last_move(shown.picture, history(), played_);
        if (!at_end()) {
            shown.status = {concat("Next is move ", move_number(history(), played_), ": ",
                                   move_label(history(), played_), '.'),
                            Role::Strong};
        } else if (const auto outcome = record_.outcome()) {
            shown.status = {controller::Wording(record_.players).result(*outcome), Role::Strong};
            shown.picture.mover.reset();
        } else {
            shown.status = {"The record ends here.", Role::Strong, "Press t to play on."};
        }
        if (played_ < std::ssize(judgements_)) show_judgement(shown, judgements_[played_]);
        if (review_ && played_ == 0 && shown.note.text.empty() &&
            std::ssize(judgements_) == history().length())
            shown.note = {controller::errors_text(judgements_), Role::Remark};
        if (review_ && !has_panel() && std::ssize(judgements_) < history().length())
            shown.corner = review_progress();
        return shown;
    }

    /// The board stands just before the move, so that the better one can be marked on it.
    void show_judgement(View& shown, const engine::Judgement& judged) const {
        shown.corner =
            concat("before move ", move_number(history(), played_), " of ", last_move_number(history()));
        shown.status = {concat(move_number(history(), played_), ". ", move_label(history(), played_),
                               engine::mark_of(judged.verdict), ": ", engine::name_of(judged.verdict), '.'),
                        judged.is_error() ? Role::Bad : Role::Strong,
                        concat("It ", engine::describe(judged.played_score), '.')};
        if (!judged.is_error()) return;
        shown.note = {concat("Better: ", move_text(game_, judged.best), ". It ",
                             engine::describe(judged.best_score), '.'),
                      Role::Good};
        shown.picture.suggested = judged.best;
    }

    std::string review_progress() const {
        return concat(review_->running() ? "Judging " : "Stopped at ",
                      move_number(history(), static_cast<int>(judgements_.size())), " of ",
                      last_move_number(history()));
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
        MoveList{history(), 0, played_, judgements_}.paint(canvas, area);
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
