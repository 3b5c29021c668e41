#include "millstack/controller/referee/pacer.hpp"

#include "millstack/support/overloaded.hpp"

namespace millstack::controller {

using namespace std::chrono_literals;

std::chrono::milliseconds show_time(const Event& happened) {
    return std::visit(
        Overloaded{[](const event::Placed&) { return 300ms; }, [](const event::StackFull&) { return 0ms; },
                   [](const event::Toppled&) { return 400ms; }, [](const event::Dealt&) { return 420ms; },
                   [](const event::Returned&) { return 640ms; }, [](const event::Slid&) { return 340ms; },
                   [](const event::MillClosed&) { return 450ms; }, [](const event::Taken&) { return 550ms; }},
        happened);
}

std::chrono::milliseconds show_time(const Events& events) {
    const auto topples = [](const Event& happened) {
        return std::holds_alternative<event::Toppled>(happened);
    };
    auto total = std::ranges::any_of(events, topples) ? settling_time : 0ms;
    for (const Event& happened : events) total += show_time(happened);
    return total;
}

void Pacer::begin_turn(Time now, Clock::Duration show) {
    clock_start_ = show_ends_ = now + show;
    idle_since_.reset();
}

void Pacer::follow(Time now, const Pacing& pacing, bool has_unshown) {
    pause_ = std::min(pacing.pause, Pacing::longest_pause);
    if (pacing.animating) {
        idle_since_.reset();
    } else if (!has_unshown && !idle_since_) {
        idle_since_ = now;
        clock_start_ = std::min(clock_start_, now);
    }
}

std::optional<Time> Pacer::reply_due() const {
    return idle_since_ ? std::optional(*idle_since_ + pause_) : std::nullopt;
}

}  // namespace millstack::controller
