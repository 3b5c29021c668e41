#pragma once

#include <functional>
#include <optional>
#include <string>

#include "millstack/controller/referee/referee.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_widget.hpp"
#include "tui/board/playback.hpp"

namespace millstack::tui {

/// The message under the status line.
struct Note {
    enum class Kind : std::uint8_t {
        Plain,
        Remark,  ///< About the last move. The computer waits, so that there is time to read it.
        Advice,
        Hint,  ///< It has a place of its own, and stays while the cursor moves.
        Refusal,
    };

    std::string text;
    Kind kind = Kind::Plain;

    static Note refusal(const Error& error) { return {as_sentence(error.cause()), Kind::Refusal}; }
    Message message() const;
};

/// Connects a referee to the screen. It submits actions, and turns the referee's reports into animations and
/// notes.
class MatchPresenter {
public:
    /// Called with each report, after its animation has started and before the other side can reply.
    using Listener = std::function<void(const controller::Report&)>;

    /// Whether the other side replies as soon as a move has been shown, or after a short pause.
    enum class Replies : bool { AtOnce, AfterPause };

    MatchPresenter(Context& context, Playback& playback, controller::Referee referee, Listener listener,
                   Replies replies = Replies::AtOnce);

    controller::Referee& referee() { return referee_; }
    const controller::Referee& referee() const { return referee_; }
    const controller::Match& match() const { return referee_.match(); }

    /// Submits an action and polls. Returns false if it was refused, and shows the reason as the note.
    bool submit(const controller::Action& action);

    /// Plays several moves, all or none, and polls.
    Expected<> submit_line(std::span<const Move> moves);

    /// Lets the game run up to Context::now, and handles every report.
    void poll();

    /// When the animation or the referee next needs a tick.
    std::optional<Time> next_tick() const;

    /// Ends the animation, and removes the note and the suggestion.
    void clear();

    /// Replaces the match, and clears what was shown of the old one.
    void reset(controller::Referee referee);

    /// The note and the suggested move both last until the position changes.
    const Note& note() const { return note_; }
    void set_note(Note note) { note_ = std::move(note); }
    const std::optional<Move>& suggestion() const { return suggestion_; }
    void set_suggestion(const std::optional<Move>& move) { suggestion_ = move; }

    /// Whether the animation shows anything but the move that the person has just made.
    bool animates_other_move() const { return playback_.active() && !animates_own_move_; }

    /// Whether the report says that a person has completed a move.
    bool is_persons_move(const controller::Report& report) const;

    /// The match as it stands, without a cursor or an animation.
    BoardContent content() const;

private:
    std::chrono::milliseconds pause_before_reply() const;
    void show_move(const controller::report::Moved& moved);
    bool holds_up_game() const;

    Context& context_;
    Playback& playback_;
    controller::Referee referee_;
    Listener listener_;
    Replies replies_;
    Note note_;
    std::optional<Move> suggestion_;
    bool animates_own_move_ = false;
};

/// Whether the report is of a move, an undo or a redo.
bool changes_position(const controller::Report& report);

}  // namespace millstack::tui
