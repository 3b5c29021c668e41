#pragma once

#include <chrono>
#include <optional>

#include "millstack/controller/clock.hpp"
#include "millstack/controller/friend_seat.hpp"
#include "millstack/controller/report.hpp"
#include "millstack/controller/saver.hpp"
#include "millstack/controller/seat.hpp"

namespace millstack::controller {

/// How far a view has come with showing the game.
struct Pacing {
    /// While a move is being shown, no clock runs and no seat's move is played.
    bool animating = false;

    /// How long a seat's move waits after that, so that it is seen as a new one. Nobody is charged for it.
    std::chrono::milliseconds pause{};
};

/// Refuses while the game is unfinished, and is on the clock or against a friend.
std::optional<Refusal> check_study(const records::Record& game, bool with_friend);

/// Runs one game: whose turn it is, who may do what, when a seat is asked, the clocks, the result and the
/// saving. A view submits what its people do, and polls for what to show. The referee never waits or reads
/// the time.
class Referee {
public:
    /// A record that gives the time left is a continued game, and begins paused.
    Referee(Match match, Seats seats, Saver saver = {});

    /// Does what the people at the view ask, or changes nothing and says why not. Poll afterwards.
    std::optional<Refusal> submit(const Action& action, Time now);

    /// Plays moves for both sides in turn, all or none, when a person is to move. Only the last is reported
    /// as a move, and it alone may lack its capture. On the clock, a line is one move at most.
    std::optional<Refusal> submit_line(std::span<const Move> moves, Time now);

    /// Lets the game go on until `now`, and returns what has happened. It stops after one move, so that the
    /// view can show it: poll again until nothing is returned. If a seat fails without a forfeit, this pauses
    /// and throws its Error.
    Reports poll(Time now, const Pacing& pacing = {});

    /// When to poll again, unless a seat wakes the view first. Empty if time alone changes nothing.
    std::optional<Time> next_poll() const;

    /// Notes that the person has had help which the referee can't see, such as a hint.
    void note_assistance(records::Assistance assistance);

    /// While a view has more moves at hand, saves are put off, for a second at most. False saves what is due.
    void postpone_saves(bool postponed);

    /// Pauses, saves the time left and waits for the disk. A view calls it when it leaves the game. Returns
    /// what went wrong.
    std::optional<std::string> adjourn(Time now);

    /// Tries a failed save again. Returns what went wrong, if to leave the game now would lose moves.
    std::optional<std::string> secure() { return saver_.secure(match_.record()); }

    /// Saves once, with the clocks as they stand. Returns what went wrong.
    std::optional<std::string> save_as(const std::filesystem::path& file, Time now);

    /// Hands the saver back, once the referee is no longer needed.
    Saver take_saver() && { return std::move(saver_); }

    const Match& match() const { return match_; }
    const std::optional<Clock>& clock() const { return clock_; }
    const Saver& saver() const { return saver_; }
    bool paused() const { return paused_; }

    /// Null unless one side is played on another machine. Then undo is a request.
    FriendSeat* friend_seat() const { return friend_; }
    Side friends_side() const { return friends_side_; }

    /// Whether a side has run out of time, which is the one ending that can't be undone.
    bool flag_fell() const;

    /// The side whose offer of a draw is still open.
    std::optional<Side> draw_offer() const { return draw_offer_; }

    /// The side that must act next: the one to move, or the one that is offered a draw. Empty after the end.
    std::optional<Side> awaited() const;

    /// The person for whom Resign and OfferDraw speak: the awaited one, or else the only one.
    std::optional<Side> acting_person() const;

    /// Whether the game waits for a person to choose a spot.
    bool person_to_move() const;

    /// Why this game has no hints, or can't be studied yet. Usually empty.
    std::optional<Refusal> check_hint() const;
    std::optional<Refusal> check_study() const {
        return controller::check_study(match_.record(), friend_ != nullptr);
    }

private:
    friend class Desk;

    /// A question that a seat has been asked.
    struct Inquiry {
        Side side;
        Clock::Duration hurry_when_left{};
        bool hurried = false;
        std::optional<Action> answer;
    };

    std::optional<Refusal> act(Side side, const Action& action);
    std::optional<Refusal> choose(Side side, Spot spot);
    std::optional<Refusal> play(Side side, const Move& move);
    std::optional<Refusal> offer_draw(Side side);
    std::optional<Refusal> answer_draw(Side side, bool accepted);
    std::optional<Refusal> undo();
    std::optional<Refusal> redo();
    std::optional<Refusal> move_now();
    std::optional<Refusal> check_turn(Side side) const;
    std::optional<Refusal> check_link() const;
    bool is_friend(Side side) const { return friend_ != nullptr && side == friends_side_; }
    void pause();

    void catch_up(Time now);
    void consult_seat();
    void drop_open_questions();
    void begin_turn();
    void run_clock();
    std::optional<Time> answer_due() const;

    void moved(report::Moved move);
    void jumped(bool record_changed);
    void declare(const Outcome& outcome);
    void announce(Report report);
    void save();

    Match match_;
    Seats seats_;
    Saver saver_;
    std::optional<Clock> clock_;
    int furthest_ply_;  ///< Moves up to here have had their increment, which undo doesn't take back.

    records::TimeLeft saved_time_;  ///< As last loaded or saved.
    std::optional<Time> postponed_until_;
    bool save_is_due_ = false;

    Time now_;
    Pacing pacing_;
    std::optional<Time> shown_since_;  ///< Since when the view has had nothing left to show.
    Reports reports_;

    std::optional<Inquiry> inquiry_;
    std::optional<Side> draw_offer_;
    FriendSeat* friend_ = nullptr;  ///< One of the seats.
    Side friends_side_ = Side::O;
    bool friends_clock_runs_ = false;
    bool paused_ = false;
    bool stepping_ = false;  ///< The next move goes through at once, even in a pause.
};

}  // namespace millstack::controller
