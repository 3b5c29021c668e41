#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>

#include "millstack/records/time_control.hpp"

namespace millstack::controller {

using Time = std::chrono::steady_clock::time_point;

/// Both sides' clocks, of which at most one runs. It is told the time, and never reads it.
class Clock {
public:
    using Duration = Time::duration;

    Clock(const records::TimeControl& control, const records::TimeLeft& left);

    /// Charges the running side for the time since the last call. The other methods report the state as of
    /// this call.
    void advance(Time now);

    /// Stops the other side's clock, and runs this one from `start` on, or from now if that has passed.
    void run(Side side, Time start = {}) {
        mover_ = side;
        start_ = start;
    }
    void stop() { mover_.reset(); }
    void set(Side side, Duration left) { left_[side] = left; }
    void add_increment(Side side) { left_[side] += control_.increment; }

    const records::TimeControl& control() const { return control_; }
    std::optional<Side> running() const { return start_ <= now_ ? mover_ : std::nullopt; }
    Duration left(Side side) const { return left_[side]; }
    records::TimeLeft readings() const;

    /// When a clock that is waiting for its start will begin to run.
    std::optional<Time> next_start() const {
        return mover_ && now_ < start_ ? std::optional(start_) : std::nullopt;
    }

    /// When the mover's clock will be down to `left`. Empty if the clocks are stopped.
    std::optional<Time> time_at(Duration left) const;

    /// How long a computer may think about its next move.
    Duration allowance(Side side) const;

    /// "1:05:00", "4:58", or under ten seconds "0:09.4". It rounds up, so only a fallen flag shows zero.
    std::string text(Side side) const;

    /// When text() will next differ. Empty if the clocks are stopped.
    std::optional<Time> text_changes() const;

    /// Whether the side is down to a tenth of its starting time, but at least 10 and at most 30 seconds.
    bool is_low(Side side) const;

private:
    records::TimeControl control_;
    PerSide<Duration> left_;
    std::optional<Side> mover_;
    Time start_;
    Time now_;
};

/// The earlier of two times, where an empty one means never.
constexpr std::optional<Time> sooner(std::optional<Time> one, std::optional<Time> other) {
    return !one || (other && *other < *one) ? other : one;
}

/// How long to sleep so as not to wake before `due`. Empty if that is never.
constexpr std::optional<std::chrono::milliseconds> time_until(std::optional<Time> due, Time now) {
    if (!due) return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(*due, now) - now);
}

}  // namespace millstack::controller
