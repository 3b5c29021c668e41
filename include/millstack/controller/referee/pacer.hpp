#pragma once

#include <chrono>
#include <optional>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/rules/event.hpp"

namespace millstack::controller {

/// The time that is allowed for showing an event, or a whole move. It is enough to show a cascade one piece
/// at a time. A view may be quicker, but a clock waits no longer for it. Two machines that play each other
/// must agree on these times.
std::chrono::milliseconds show_time(const Event& happened);
std::chrono::milliseconds show_time(const Events& events);

/// A settled cascade stays for a moment, so that a late key that was meant for it doesn't reach the game.
inline constexpr std::chrono::milliseconds settling_time{450};

/// How far a view has come with showing the game.
struct Pacing {
    static constexpr std::chrono::milliseconds longest_pause{2000};

    bool animating = false;

    /// How long a seat's move waits after the last one has been shown, so that it is seen as a new move.
    std::chrono::milliseconds pause{};
};

/// Works out from a view's pacing when a turn's clock starts, and when a seat's move may be played.
class Pacer {
public:
    /// A turn begins, after a move that has this show_time().
    void begin_turn(Time now, Clock::Duration show);

    /// Called at each poll. `has_unshown` says that there are reports which the view has not seen.
    void follow(Time now, const Pacing& pacing, bool has_unshown);

    /// When the mover's clock starts: at the end of the last move's animation, but no later than its
    /// show_time() allows.
    Time clock_start() const { return clock_start_; }

    /// When the last animation ended. Empty while it shows a move.
    std::optional<Time> idle_since() const { return idle_since_; }

    /// When the view is ready for a seat's move. Empty while it shows the last one.
    std::optional<Time> reply_due() const;

    /// When the view would be ready if it took the whole show_time().
    Time latest_reply() const { return show_ends_ + pause_; }

private:
    Time show_ends_;
    Time clock_start_;
    std::optional<Time> idle_since_;
    std::chrono::milliseconds pause_{};
};

}  // namespace millstack::controller
