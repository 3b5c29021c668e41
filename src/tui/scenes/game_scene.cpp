// A real game: the computer, hints, undo, saving and the result.
#include "millstack/controller/thinking.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/art.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;

/// The computer waits before it moves, so that its move is seen as a new one and a remark can be read.
constexpr auto breath = 300ms;
constexpr auto reading_time = 1800ms;

class GameScene final : public MatchScene {
public:
    GameScene(Context& context, controller::Match match, controller::Saver saver)
        : MatchScene(context, std::move(match)), saver_(std::move(saver)) {
        const auto report = [this](const std::optional<std::string>& failure) {
            if (failure) context_.notice = *failure;
        };
        report(saver_.begin(match_.record()));
        match_.on_change([this, report](const records::Record& record) {
            report(saver_.keep(record));
            context_.game_waits = !watching() && !record.outcome() && saver_.current();
        });
    }

    bool handle(const Input& input) override {
        const bool cascading = playback_.in_cascade();
        const bool used = MatchScene::handle(input);
        // For a spectator, holding a cascade holds the game too.
        if (watching() && cascading && playback_.in_cascade() && context_.settings.speed() != Speed::Step) {
            held_ = playback_.paused();
        }
        return used;
    }

    void tick() override {
        MatchScene::tick();
        if (hint_ && hint_->ready() && playback_.animation() == nullptr) {
            const controller::Hint hint = std::exchange(hint_, std::nullopt)->result();
            note_ = {hint.text, Role::Good};
            suggest(hint.move);
        }
        if (!match_.computer_to_move()) return;
        if (!thought_ && !scripted_move()) thought_.emplace(controller::think(match_, context_.wake));
        if (playback_.animation() != nullptr) return;
        if (!move_due_) move_due_ = context_.now + delay();
        if (ready_to_move() && (hurried_ || context_.now >= *move_due_)) {
            play(scripted_move() ? *scripted_move() : take_thought());
            moved();
        }
    }

    std::optional<Time> next_tick() const override {
        if (const auto frame = MatchScene::next_tick()) return frame;
        if (!match_.computer_to_move() || playback_.animation() != nullptr) return std::nullopt;
        if (!move_due_) return context_.now;
        return ready_to_move() ? move_due_ : std::nullopt;
    }

private:
    bool watching() const { return !match_.has_person(); }

    /// Two computers play again what was undone, which is also how a showpiece is staged.
    std::optional<Move> scripted_move() const { return watching() ? match_.next_undone() : std::nullopt; }

    bool ready_to_move() const {
        return (!held_ || hurried_) && (scripted_move() || (thought_ && thought_->ready()));
    }

    /// If the search failed, for want of memory, the game is held until m tries again.
    Move take_thought() try {
        held_ = held_ && watching();
        return thought_->result();
    } catch (const Error&) {
        forget_thoughts();
        held_ = true;
        throw;
    }

    std::chrono::milliseconds delay() const {
        if (context_.settings.speed() == Speed::Off) return 0ms;
        return note_.role == Role::Accent && !note_.text.empty() ? reading_time
               : watching()                                      ? 2 * breath
                                                                 : breath;
    }

    void forget_thoughts() {
        thought_.reset();
        hint_.reset();
        move_due_.reset();
        hurried_ = false;
    }

    void moved() override {
        forget_thoughts();
        const auto outcome = match_.outcome();
        if (!outcome || !outcome->winner) return;
        if (watching() || match_.record().players[*outcome->winner].is_human()) celebrate(*outcome->winner);
    }

    bool command(const Input& input) override {
        if (watching() && spectate(input)) return true;
        switch (input.letter()) {
            case 'u': travelled(match_.undo(), "There is nothing to undo."); return true;
            case 'r': travelled(match_.redo(), "There is nothing to redo."); return true;
            case 'i': ask_for_hint(); return true;
            case 'm': move_now(); return true;
            case 'n': rematch(); return true;
            case 't': return try_tougher();
            case 'v': open(make_review(context_, match_.record())); return true;
            case 's': open(make_save_dialog(context_, match_.record(), saver_)); return true;
            default: return false;
        }
    }

    bool spectate(const Input& input) {
        if (input.letter() == ' ') {
            held_ = !held_;
        } else if (input.direction() == Direction::Right) {
            held_ = hurried_ = true;
            playback_.finish();
        } else if (input.direction() == Direction::Left) {
            travelled(match_.undo(), "This is the start of the game.");
        } else {
            return false;
        }
        return true;
    }

    void open(ScenePtr scene) {
        playback_.pause();
        context_.open(std::move(scene));
    }

    void travelled(bool succeeded, std::string_view otherwise) {
        if (!succeeded) {
            note_ = {std::string(otherwise)};
            return;
        }
        forget_thoughts();
        clear_display();
        held_ = watching();
    }

    void ask_for_hint() {
        if (!accepts_moves() || hint_) return;
        playback_.finish();
        hint_.emplace(controller::find_hint(match_, context_.wake));
        note_ = {"Looking for a good move.."};
    }

    void move_now() {
        if (hint_) hint_->hurry();
        if (!match_.computer_to_move()) return;
        if (thought_) thought_->hurry();
        hurried_ = true;
        playback_.finish();
    }

    void rematch() {
        if (!match_.outcome()) {
            note_ = {concat("This game isn't over. For a new one, press Esc twice",
                            watching() ? "." : ": this one is kept.")};
        } else if (watching()) {
            context_.replace(make_game(context_, controller::Match(match_.rematch()), {}));
        } else {
            context_.replace(make_new_game(context_, match_.rematch()));
        }
    }

    /// The level above the one that a person has just beaten, if there is one.
    std::optional<Level> tougher_level() const {
        const auto outcome = match_.outcome();
        if (!outcome || !outcome->winner || watching()) return std::nullopt;
        const auto beaten = match_.record().players[opponent(*outcome->winner)].level;
        if (!beaten || beaten->number == Level::strongest) return std::nullopt;
        return Level{beaten->number + 1};
    }

    bool try_tougher() {
        const auto level = tougher_level();
        if (!level) return false;
        records::Record next = match_.rematch();
        next.players[*match_.outcome()->winner].level = level;
        context_.replace(make_new_game(context_, std::move(next)));
        context_.settings.set(setting::level(), concat(level->number));
        return true;
    }

    View view() const override {
        View shown = MatchScene::view();
        if (!saver_.current()) shown.title = "NOT SAVED  " + shown.title;
        const auto add = [&](const KeyHints& more) {
            shown.keys.insert(shown.keys.end(), more.begin(), more.end());
        };
        if (match_.outcome()) {
            const auto tougher = tougher_level();
            const std::string dare = tougher ? concat("t to try level ", tougher->number, ", ") : "";
            if (shown.note.text.empty())
                shown.note = {concat("Press n for a rematch, ", dare, "v to review.")};
            add({{"n", "rematch"}});
            if (tougher) add({{"t", "tougher"}});
            add({{"v", "review"}, {"u", "undo"}, {"s", "save"}, {"esc", "menu", Key::Escape}});
        } else if (match_.computer_to_move()) {
            const Side side = match_.to_move();
            shown.status = {concat(letter(side), " to move. ",
                                   held_ ? "Paused." : shown.picture.names[side] + " is thinking.")};
            if (watching()) {
                add({{"space", held_ ? "play" : "pause", Input::typed(' ')},
                     {"→", "step", Key::Right},
                     {"←", "back", Key::Left},
                     {"+", "faster"},
                     {"-", "slower"},
                     {"esc", "menu", Key::Escape}});
            } else {
                shown.picture.cursor = cursor_.spot();
                add({{"m", "move now"}, {"u", "undo"}, {"esc", "menu", Key::Escape}});
            }
        } else {
            const bool lifted = match_.turn().step() == Step::Land;
            if (lifted) add({{"esc", "cancel", Key::Escape}});
            add({{"u", "undo"}, {"i", "hint"}, {"s", "save"}});
            if (!lifted) add({{"esc", "menu", Key::Escape}, {"r", "redo"}, {"o", "settings"}});
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        const auto outcome = match_.outcome();
        if (outcome && playback_.animation() == nullptr) {
            paint_result(canvas, area.top_rows(7), *outcome);
            area = area.without_top(8);
        }
        paint_moves(canvas, area);
    }

    static void paint_result(Canvas& canvas, Rect area, const Outcome& outcome) {
        const Rect inside = paint_card(canvas, area, "");
        paint_lettering(canvas, inside.without_top(1), status_of(outcome),
                        outcome.winner ? ink_of(*outcome.winner) : Role::Strong);
    }

    controller::Saver saver_;
    std::optional<controller::Task<Move>> thought_;
    std::optional<controller::Task<controller::Hint>> hint_;
    std::optional<Time> move_due_;
    bool hurried_ = false;
    bool held_ = false;
};

ScenePtr make_autosaved(Context& context, records::Record record, records::Autosave autosave) {
    controller::Saver saver;
    saver.keep_in(std::move(autosave));
    return make_game(context, controller::Match(std::move(record)), std::move(saver));
}

}  // namespace

ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver) {
    return std::make_unique<GameScene>(context, std::move(match), std::move(saver));
}

ScenePtr make_new_game(Context& context, records::Record record) {
    return make_autosaved(context, std::move(record), context.archive.begin_game());
}

ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game) {
    return make_autosaved(context, game.record, context.archive.resume(game));
}

}  // namespace millstack::tui
