// How a person enters a move: with the cursor, by typing, with the mouse or by pasting.
#pragma once

#include <optional>
#include <string>

#include "millstack/controller/study/paste.hpp"
#include "tui/board/cursor.hpp"
#include "tui/board/match_presenter.hpp"
#include "tui/board/premove.hpp"
#include "tui/board/slide_guard.hpp"
#include "tui/board/typed_move.hpp"

namespace millstack::tui {

/// Turns keys, clicks, drags and pastes into the steps of a move, and submits them to the presenter.
class MoveInput {
public:
    /// Whether a move that is made during the opponent's turn is kept, and played when that has ended.
    enum class Premoves : bool { Refused, Kept };

    MoveInput(Context& context, const BoardWidget& board, MatchPresenter& presenter, Playback& playback,
              Premoves premoves = Premoves::Refused);

    /// Plays a typed placement that was held back, and the premove once the opponent's move has been shown.
    void tick();
    std::optional<Time> next_tick() const { return guard_.deadline(); }

    /// Drops the premove after an undo, after a move of the person's own, and at the end of the game.
    void on_report(const controller::Report& report);
    void cancel_premove() { premove_.clear(); }

    /// While disabled, it moves the cursor but submits nothing. An exercise disables it once it has an
    /// answer.
    void set_enabled(bool enabled) { enabled_ = enabled; }
    bool accepts_moves() const { return enabled_ && presenter_.referee().person_to_move(); }

    /// Call this before every key. It tells the playback too.
    void before_key(const Input& input);

    /// Adds the keys that swallow a slip in a typed move. They must come first in the table.
    void add_guard_keys(KeyTable& keys);
    void add_keys(KeyTable& keys);

    /// Adds p, which shows the whole outcome of a move in a game with cascades.
    void add_preview_key(KeyTable& keys);

    /// Whether part of a spot's name has been typed.
    bool is_typing() const { return typed_.is_pending(); }

    /// Whether this key would now continue or end a typed move, instead of having its usual meaning.
    bool continues_typing(const Input& input) const { return joining_keys().contains(input); }

    /// Takes a key that had another purpose as the first letter of a spot's name, if it is one.
    void begin_name(char letter);

    /// Plays pasted moves. Returns an Error if they are refused, and the paste itself if it holds something
    /// else.
    enum class PasteLimit : bool { OneMove, None };
    std::optional<controller::Paste> play_paste(controller::Paste paste, PasteLimit limit);

    /// Marks a move, and leads the cursor through its spots, so that Enter plays it.
    void suggest(const Move& move);

    Spot cursor() const { return cursor_.spot(board_.view(), turn()); }
    void set_cursor(Spot spot) { cursor_.put(spot); }

    /// If a person may choose a move, adds the legal spots and the instruction. With the focus, it also adds
    /// the cursor and the preview.
    void show(BoardContent& content, bool has_focus) const;

    /// Keeps a premove in sight during the opponent's move. Call it after show_playback().
    void show_over_animation(BoardContent& content) const;

private:
    /// Where the cursor stands, and whether a move from there begins by placing or by lifting.
    using Aim = std::pair<Spot, Step>;
    Aim aim() const;

    struct Choice {
        Spot spot;
        Time time;
    };

    /// The mouse button went down on a spot, and is still down.
    struct Drag {
        Spot from;
        std::optional<Point> pointer;  ///< Empty until the mouse has moved.
        std::optional<Spot> over;
    };

    const controller::Match& match() const { return presenter_.match(); }
    bool accepts_premoves() const;

    /// The turn in which the person's next choice is made: the game's, or the premove's.
    Turn turn() const { return accepts_premoves() ? premove_.turn(match()) : match().turn(); }
    KeySet joining_keys() const { return typed_.joining_keys(turn().step(), context_.now); }
    std::optional<Spot> lifted() const;
    std::optional<Preview> preview() const;

    void add_typing_keys(KeyTable& keys);
    void add_mouse_keys(KeyTable& keys);

    void interrupt();
    void confirm();
    void type(char character);
    bool choose_typed(Spot spot);
    void refuse_slide_from(Spot from);
    void play_held();
    void press(Spot spot);
    void drag(const Input& mouse);
    void drop(const Input& mouse);
    bool choose(Spot spot);
    bool submit(Spot spot);
    void put_down();
    bool is_double_press(Spot spot) const;
    bool is_just_displaced() const;
    bool premove_awaits_animation() const;
    void play_premove();
    void settle_premove();
    Message premove_note(const BoardViewModel& model) const;
    void show_choices(BoardViewModel& model) const;
    void show_premove(BoardContent& content) const;
    void follow_suggestion();

    Context& context_;
    const BoardWidget& board_;
    MatchPresenter& presenter_;
    Playback& playback_;

    Premoves premoves_;
    bool enabled_ = true;
    bool shows_outcome_ = false;  ///< Lasts while only the cursor moves.
    Cursor cursor_;
    Premove premove_;
    TypedMove typed_;
    SlideGuard guard_;
    std::optional<Drag> drag_;
    std::optional<Choice> last_choice_;  ///< Empty once an arrow has been pressed.
    std::optional<Aim> aimed_at_;        ///< The cursor's, during the opponent's turn.
    std::optional<Time> displaced_at_;   ///< When the opponent's move pushed it away from there.
};

}  // namespace millstack::tui
