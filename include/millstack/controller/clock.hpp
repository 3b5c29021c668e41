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

    /// Charges the running side for the time since the last call. Everything else is as of that moment.
    void advance(Time now);

    /// Starts one side's clock and stops the other's, or stops both.
    void run(std::optional<Side> side) { running_ = side; }
    void set(Side side, Duration left) { left_[side] = left; }
    void add_increment(Side side) { left_[side] += control_.increment; }

    const records::TimeControl& control() const { return control_; }
    std::optional<Side> running() const { return running_; }
    Duration left(Side side) const { return left_[side]; }
    records::TimeLeft readings() const;

    /// When the running clock will be down to `left`. Empty if none runs.
    std::optional<Time> time_at(Duration left) const;

    /// How long a computer may think about its next move.
    Duration allowance(Side side) const;

    /// "1:05:00", "4:58", or under ten seconds "0:09.4". It rounds up, so only a fallen flag shows zero.
    std::string text(Side side) const;

    /// When text() will next differ. Empty if no clock runs.
    std::optional<Time> text_changes() const;

    bool is_low(Side side) const;

private:
    records::TimeControl control_;
    PerSide<Duration> left_;
    std::optional<Side> running_;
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
