#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "millstack/controller/referee/action.hpp"
#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/referee/report.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/task.hpp"

namespace millstack::controller {

enum class Question : std::uint8_t {
    NextMove,   ///< Answered by Play or Resign.
    DrawOffer,  ///< Answered by AnswerDraw or Resign.
};

struct SeatRequest {
    Question question;
    const Match& match;
    Side side;  ///< The seat's own.

    /// On the clock, how long the seat may think before it is hurried.
    std::optional<Clock::Duration> allowance;
};

/// A failure for which a seat loses the game. Its text follows the player's name: "gave no answer in time".
class Forfeit : public Error {
public:
    using Error::Error;
};

class Referee;

/// Whoever plays one side: a person, a level, a script, a bot or a remote player. No call may block. A seat
/// that needs time works on another thread, and wakes the view when it is done.
class Seat {
public:
    virtual ~Seat() = default;

    /// A person is never asked: the view submits their actions.
    virtual bool is_person() const { return false; }

    /// Whether the other side may take hints, study, pause, and undo or begin a rematch without asking.
    virtual bool is_casual() const { return true; }

    /// Called with everything that happens in the game, on either side, as soon as it has happened.
    virtual void tell(const Report& /*report*/, const Match& /*match*/) {}

    /// Whether the player is known to have received all that the seat has been told.
    virtual bool is_informed() const { return true; }

    /// Called at every poll, whoever is to move. The seat may call the referee, as with act().
    /// Throws Forfeit, or another Error if the game can only be paused.
    virtual void poll(Referee& referee, Side side) = 0;

    /// The game waits for this seat.
    virtual void ask(const SeatRequest& /*request*/) {}

    /// The answer is wanted now.
    virtual void hurry() {}

    /// The question has been answered, or no longer stands.
    virtual void withdraw() {}
};

/// A seat that acts only in answer to a question. It declines every request to undo.
class AnsweringSeat : public Seat {
public:
    void poll(Referee& referee, Side side) override;

private:
    /// Empty until there is one. It may throw as attend() does.
    virtual std::optional<Action> answer() = 0;
};

using SeatPtr = std::unique_ptr<Seat>;
using Seats = PerSide<SeatPtr>;

SeatPtr person_seat();

/// Plays at the level that the match gives its side. It accepts a draw unless it stands better.
SeatPtr computer_seat(Waker waker);

/// The move to play in a match, or nothing if the script has none there.
using Script = std::function<std::optional<Move>(const Match&)>;

/// Follows a script. Where that has no move, `fallback` plays. Without a fallback, the seat waits, and
/// declines draws.
SeatPtr scripted_seat(Script script, SeatPtr fallback = nullptr);

/// Factories for players that a saved game can't describe: bots and remote players. Each is called once for a
/// game, and may throw Error.
using SeatFactory = std::function<SeatPtr(const Waker&)>;
using SeatFactories = PerSide<SeatFactory>;

/// A side with a factory gets its seat from that. Any other gets a person or a computer, as `players` says.
Seats seats_for(const PerSide<Player>& players, const Waker& waker, const SeatFactories& factories = {});

/// Whether the game is to be autosaved. A bot is saved as a person, so a game that the player only watched is
/// left out, or it would count as theirs.
bool should_autosave(const SeatFactories& factories, const PerSide<Player>& players);

/// For a rematch.
inline SeatFactories swapped(const SeatFactories& factories) {
    return {factories[Side::O], factories[Side::X]};
}

/// One person, who plays `side`, against a script.
Seats seats_against(Script script, Side side);

}  // namespace millstack::controller
