#pragma once

#include <chrono>
#include <optional>

#include "millstack/controller/players/seat.hpp"
#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/referee/offers.hpp"
#include "millstack/controller/referee/pacer.hpp"
#include "millstack/controller/referee/report.hpp"
#include "millstack/controller/referee/saver.hpp"

namespace millstack::controller {

/// Fails for an unfinished game on the clock or with a friend, where the engine's help would be cheating.
Expected<> check_study(const records::Record& game, bool casual);

/// Runs one game: whose turn it is, who may do what, when a seat is asked, the clocks, the result and the
/// saving. A view submits what its people do, and polls for what to show. The referee never reads the time,
/// and never waits for a player.
class Referee {
public:
    /// A casual game whose record gives the time left is being continued, and begins paused.
    Referee(Match match, Seats seats, Saver saver = {});

    // For a view.

    /// Does what the people at the view ask, or changes nothing and says why not. Poll afterwards.
    Expected<> submit(const Action& action, Time now);

    /// Plays a pasted line of moves, for both sides in turn, or else none of them. A person must be to move.
    /// Only the last move is reported, and only that one may lack its capture. On the clock, the line may
    /// have only one move.
    Expected<> submit_line(std::span<const Move> moves, Time now);

    /// Lets the game go on until `now`, and returns what has happened. It stops after one move, so that the
    /// view can show it: poll again until nothing is returned. If a seat fails without a forfeit, this pauses
    /// and throws its Error.
    Reports poll(Time now, const Pacing& pacing = {});

    /// When to poll again, unless a seat wakes the view first. Empty if time alone changes nothing.
    std::optional<Time> next_poll() const;

    /// Notes that the person has had help which the referee can't see, such as a hint.
    void note_assistance(records::Assistance assistance);

    /// While piped moves are waiting, a casual game is saved only once a second. Passing false ends that, and
    /// makes any save that was put off.
    void postpone_saves(bool postponed);

    /// Pauses, saves the time left and waits for the disk. A view calls it when it leaves the game.
    Expected<> adjourn(Time now);

    /// Tries a failed save again. It fails if leaving the game now would lose moves.
    Expected<> flush() { return saver_.flush(match_.record()); }

    /// Saves once, with the clocks as they stand.
    Expected<> save_as(const std::filesystem::path& file, Time now);

    /// Hands the saver back, once the referee is no longer needed.
    Saver take_saver() && { return std::move(saver_); }

    // For a seat, from within Seat::attend.

    /// Does what this side asks, or changes nothing and says why not.
    Expected<> act(Side side, const Action& action);

    /// Notes that the seat to move has decided, which stops its clock until the next poll. Returns whether
    /// the view is ready for the move.
    bool request_to_move();

    /// Adopts the moves, the result and the time left of another record. Any open offer lapses.
    void catch_up(const records::Record& record);

    /// Corrects a clock.
    void set_time(Side side, std::chrono::milliseconds left);

    /// For a seat that keeps its own time. From now on that clock runs only when the seat says so, and the
    /// seat decides when its flag has fallen.
    void follow_clock(Side side, bool runs);

    /// Saves the game, and beside it the link file that says how to reconnect to this seat.
    void store_reconnect_info(std::string link);

    // The state of the game.

    const Match& match() const { return match_; }
    const std::optional<Clock>& clock() const { return clock_; }
    const Saver& saver() const { return saver_; }
    bool paused() const { return paused_; }

    /// Whether both seats allow help. See Seat::is_casual.
    bool is_casual() const { return casual_; }

    /// As a seat last reported it. Empty if none has.
    const std::optional<LinkState>& link() const { return link_.state(); }

    /// Whether the next poll has reports for the view.
    bool has_reports() const { return !reports_.empty(); }

    /// Whether both players are known to have received every report.
    bool reports_delivered() const;

    /// Whether a side has run out of time, which is the one ending that can't be undone.
    bool flag_fell() const;

    /// The side whose offer of a draw, or request to undo, is still open.
    std::optional<Side> draw_offer() const { return offers_.by(Offer::Kind::Draw); }
    std::optional<Side> undo_request() const { return offers_.by(Offer::Kind::Undo); }
    bool wants_rematch(Side side) const { return wants_rematch_[side]; }
    bool may_claim() const { return link_.may_claim() && !match_.outcome(); }

    /// The side that must act next: the one to move, or the one that must answer an offer. Empty after the
    /// end.
    std::optional<Side> awaited() const;

    /// Whether this seat has been asked a question that still stands.
    bool is_asked(Side side) const { return request_ && request_->side == side; }

    /// The person for whom Resign and OfferDraw speak: the awaited one, or else the only one.
    std::optional<Side> acting_person() const;

    /// Whether a person may choose a spot now.
    bool person_to_move() const;

    /// These fail if the game has no hints, or can't be studied yet.
    Expected<> check_hint() const;
    Expected<> check_study() const { return controller::check_study(match_.record(), casual_); }

private:
    /// A question that a seat has been asked.
    struct PendingRequest {
        Side side;
        Question question;
        std::optional<Clock::Duration> hurry_when_left;  ///< Empty once the seat has been hurried.
    };

    /// What a seat that keeps its own time last said of it.
    struct OwnClock {
        bool runs;
        std::chrono::milliseconds left;
    };

    // The actions.
    Expected<> choose(Side side, Spot spot);
    Expected<> play(Side side, const Move& move);
    Expected<> resign(Side side);
    Expected<> claim(Side side);
    Expected<> propose(Offer offer);
    Expected<> answer_draw(Side side, bool accepted);
    Expected<> answer_undo(Side side, bool accepted);
    Expected<> offer_rematch(Side side);
    Expected<> undo();
    Expected<> redo();
    Expected<> pause(bool allow_one_move);
    Expected<> move_now();
    void change_link(const LinkState& link);
    Expected<> check_in_play() const;
    Expected<> check_turn(Side side) const;

    // Time and the seats.
    void pass_time(Time now);
    void run_clock();
    void ask_seat();
    void let_seat_act(Side side);
    std::optional<Time> hurry_due() const;
    std::optional<Time> move_due() const;
    std::optional<Time> claim_due() const;
    std::optional<Time> clock_save_due() const;

    // What follows a change to the game.
    void drop_open_questions();
    void withdraw_request();
    void begin_turn(Clock::Duration animation);
    void moved(report::Moved move);
    void jumped(bool record_changed);
    void declare(const Outcome& outcome);
    void announce(Report report);
    void save();

    Match match_;
    Seats seats_;
    bool casual_;
    Time now_;
    Pacer pacer_;
    Reports reports_;

    Saver saver_;
    records::TimeLeft saved_time_;  ///< As last loaded or saved.
    std::optional<Time> postponed_until_;
    bool save_is_due_ = false;

    std::optional<Clock> clock_;
    int furthest_ply_;  ///< Moves up to here have had their increment, which undo doesn't take back.
    PerSide<std::optional<OwnClock>> own_clocks_;  ///< For the seats that keep their own time.

    std::optional<PendingRequest> request_;
    bool move_is_pending_ = false;  ///< A seat has announced its move in this poll.
    bool paused_ = false;
    bool stepping_ = false;  ///< The next move goes through at once, even in a pause.

    Offers offers_;
    PerSide<bool> wants_rematch_;
    bool rematch_agreed_ = false;

    LinkMonitor link_;
};

}  // namespace millstack::controller
