#pragma once

#include <optional>
#include <string>

#include "millstack/controller/seat.hpp"

namespace millstack::controller {

class Referee;

/// What a friend's seat may do to the game. The referee lends it at each poll.
class Desk {
public:
    Desk(Referee& referee, Side side) : referee_(referee), side_(side) {}

    const Match& match() const;

    /// Whether the view is still showing the last move, and whether it has yet to be told of something.
    bool is_animating() const;
    bool has_reports() const;

    /// To the friend.
    bool draw_is_offered() const;

    /// As the friend. It is checked like any other action.
    std::optional<Refusal> act(const Action& action);
    void concede(Ending ending);

    /// Takes the other referee's word for the moves and the result. An offer of a draw lapses.
    void adopt(const History& history, std::optional<Outcome> declared);

    /// Each machine times its own player, and only shows the other's clock.
    void set_time(Side side, std::chrono::milliseconds left);
    void run_friends_clock(bool runs);
    bool own_clock_runs();

private:
    Referee& referee_;
    Side side_;  ///< The friend's.
};

/// How things stand with a friend.
struct FriendState {
    bool linked = false;
    bool given_up = false;  ///< The link is down, and won't be tried again.
    std::string trouble;    ///< Why the link is down, as a clause.
    bool in_step = false;   ///< The two games have been compared since the link came up.
    bool informed = false;  ///< The friend is known to have all that has happened here.

    std::optional<Side> undo_asked_by;
    PerSide<bool> wants_rematch;
    bool rematch_begins = false;  ///< The view is to start it, with the guests swapped.

    /// Whether moves and clocks must wait.
    bool holds_game() const { return !in_step || undo_asked_by; }
};

/// A player on another machine, who has a referee of their own. Such a player is never asked, and may act at
/// any time.
class FriendSeat : public Seat {
public:
    void ask(const SeatRequest& /*request*/) final {}
    std::optional<Action> answer() final { return std::nullopt; }

    /// Called once, first. Returns what an autosave keeps, so that the two can meet again.
    virtual std::string sit_at(Side side) = 0;

    /// Sends what has happened here, and brings in what has happened there.
    virtual void exchange(Desk& desk) = 0;

    virtual const FriendState& state() const = 0;

    /// A sentence on something that the friend has done and no report tells of. Usually empty.
    virtual std::string take_news() = 0;

    /// What the player here wants. Poll afterwards.
    virtual std::optional<Refusal> ask_to_undo(const Match& match) = 0;
    virtual void answer_undo(bool accepted) = 0;
    virtual void ask_for_rematch() = 0;
};

}  // namespace millstack::controller
