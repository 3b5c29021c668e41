// How a person enters a move: with the cursor, by typing, with the mouse or by pasting.
#pragma once

#include <optional>
#include <string>

#include "millstack/controller/study/paste.hpp"
#include "tui/board/match_presenter.hpp"

namespace millstack::tui {

/// Returns the spot that an arrow key leads to: the next one in the same row or column, or else the nearest
/// one in that direction. A tie goes to the outer spot, so that both halves of a board behave alike.
Spot next_spot(const Game& game, const BoardView& view, Spot from, Direction direction);

/// The state of a move that is being typed, such as "5", "d2-b2" or "a7 x b4". Each spot is chosen as soon as
/// its name is complete. Space and Enter have other uses, so they count as separators only during a move.
class TypedMove {
public:
    explicit TypedMove(const Game& game) : game_(&game) {}

    /// The letters and digits of the spots' names.
    KeySet name_keys() const;

    /// The separators, dash and cross that continue or end the move at this moment.
    KeySet joining_keys(Step step, controller::Time now) const;

    /// Whether a name was typed so recently that the next key may belong to the same move.
    bool has_just_named(controller::Time now) const;

    bool begins_name(char character) const;

    /// Returns true if the character completes a name. The caller must then call read() and settle().
    bool add(char character);

    /// Returns the named spot. After a dash or a cross, it also checks that such a step is legal.
    Expected<Spot> read(const controller::Match& match) const;

    /// Records whether the name was accepted. `turn` is the turn after that.
    void settle(const Turn& turn, bool accepted, controller::Time now);

    /// Removes the last pending character.
    void erase() { unread_.pop_back(); }
    void clear() { *this = TypedMove(*game_); }

    /// Whether characters have been typed that are not yet a complete name.
    bool is_pending() const;

    /// Whether the pending text continues, with a dash or a cross, a name that was refused.
    bool follows_refusal() const { return refused_ && has_dash_or_cross(); }

    /// The move so far.
    std::string text() const { return accepted_ + unread_; }

private:
    bool has_dash_or_cross() const { return unread_.find_first_of("-x") != std::string::npos; }

    const Game* game_;
    std::string accepted_;  ///< The text up to the last accepted name of this move.
    std::string unread_;
    std::optional<controller::Time> named_at_;
    bool refused_ = false;
};

/// Turns keys, clicks, drags and pastes into the steps of a move, and submits them to the presenter.
class MoveInput {
public:
    MoveInput(Context& context, const BoardWidget& board, MatchPresenter& presenter, Playback& playback);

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

    /// Switches a setting for a letter key. A digit as the next key, as in "i4", shows that the letter was a
    /// mistyped point, and switches it back.
    void toggle_setting(const Setting& setting);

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

    Spot cursor() const { return cursor_; }
    void set_cursor(Spot spot) { cursor_ = spot; }

    /// If a person is to move, adds the legal spots and the instruction. With the focus, it also adds the
    /// cursor and the preview.
    void show(BoardContent& content, bool has_focus) const;

private:
    /// The mouse button went down on a spot, and is still down.
    struct Drag {
        Spot from;
        std::optional<Point> pointer;  ///< Empty until the mouse has moved.
    };

    const Turn& turn() const { return presenter_.match().turn(); }
    KeySet joining_keys() const { return typed_.joining_keys(turn().step(), context_.now); }
    std::optional<Spot> lifted() const;
    std::optional<Preview> preview() const;

    void add_typing_keys(KeyTable& keys);
    void add_mouse_keys(KeyTable& keys);

    void interrupt();
    void confirm();
    void type(char character);
    void press(Spot spot);
    void drag(const Input& mouse);
    void drop(const Input& mouse);
    bool choose(Spot spot);
    bool choose_at_cursor();
    void follow_suggestion();

    Context& context_;
    const BoardWidget& board_;
    MatchPresenter& presenter_;
    Playback& playback_;

    bool enabled_ = true;
    bool shows_outcome_ = false;  ///< Lasts while only the cursor moves.
    Spot cursor_;
    TypedMove typed_;
    std::optional<Drag> drag_;
    std::optional<Setting> just_toggled_;  ///< The setting that the previous key switched.
};

}  // namespace millstack::tui
