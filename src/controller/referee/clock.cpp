#include "millstack/controller/referee/clock.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

using namespace std::chrono_literals;
using Tenths = std::chrono::duration<long long, std::deci>;

/// `left` as it is shown: rounded up to a second, or near the end to a tenth.
Tenths shown(Clock::Duration left) {
    return left > 10s ? std::chrono::ceil<std::chrono::seconds>(left) : std::chrono::ceil<Tenths>(left);
}

}  // namespace

Clock::Clock(const records::TimeControl& control, const records::TimeLeft& left)
    : control_(control), left_(left[Side::X], left[Side::O]) {}

void Clock::advance(Time now) {
    if (mover_) left_[*mover_] -= std::clamp(now - std::max(now_, start_), Duration::zero(), left_[*mover_]);
    now_ = now;
}

records::TimeLeft Clock::readings() const {
    using std::chrono::milliseconds;
    return {std::chrono::ceil<milliseconds>(left_[Side::X]), std::chrono::ceil<milliseconds>(left_[Side::O])};
}

std::optional<Time> Clock::time_at(Duration left) const {
    return mover_ ? std::optional(std::max(now_, start_) + left_[*mover_] - left) : std::nullopt;
}

Clock::Duration Clock::allowance(Side side) const {
    // Even an instant move takes a moment, so a reserve is never spent on thinking.
    constexpr auto reserve = 500ms;
    constexpr int moves_to_plan_for = 25;
    const Duration spare = std::max<Duration>(left_[side] - reserve, 0ms);
    return std::min<Duration>(spare / moves_to_plan_for + control_.increment * 3 / 4, spare / 2);
}

bool Clock::is_low(Side side) const {
    return shown(left_[side]) <= std::clamp<Duration>(control_.base / 10, 10s, 30s);
}

std::string Clock::text(Side side) const {
    const Tenths left = shown(left_[side]);
    if (left < 10s) return fmt::format("0:{:02}.{}", left / 1s, left.count() % 10);
    if (left < 1h) return fmt::format("{}:{:02}", left / 1min, left / 1s % 60);
    return fmt::format("{}:{:02}:{:02}", left / 1h, left / 1min % 60, left / 1s % 60);
}

std::optional<Time> Clock::text_changes() const {
    if (!mover_) return std::nullopt;
    const Tenths left = shown(left_[*mover_]);
    return time_at(left > 10s ? left - 1s : left - Tenths(1));
}

}  // namespace millstack::controller
