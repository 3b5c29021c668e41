#pragma once

#include <chrono>
#include <optional>
#include <utility>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/rules/move.hpp"

namespace millstack::tui {

/// A typed name is normally chosen at once. Where a piece may be placed or slid, either half of a slide from
/// the wrong point would then be played as a placement. This holds what MoveInput needs to prevent that.
class SlideGuard {
public:
    using Time = controller::Time;

    /// Holds a placement back for a moment, in case its name goes on as a slide.
    void hold(Spot spot, Time now) { held_ = {spot, now + pause_in_typing}; }

    std::optional<Spot> held() const { return held_ ? std::optional(held_->spot) : std::nullopt; }

    /// When the held placement is to be played.
    std::optional<Time> deadline() const { return held_ ? std::optional(held_->until) : std::nullopt; }

    std::optional<Spot> release() { return take(held_); }

    /// Notes that a slide can't begin on this spot, although the player may be about to name its other end.
    void note_false_start(Spot spot, Time now) { false_start_ = {spot, now + time_to_notice}; }

    /// Returns that spot once, if it is recent.
    std::optional<Spot> take_false_start(Time now) {
        if (false_start_ && now >= false_start_->until) false_start_.reset();
        return take(false_start_);
    }

private:
    static constexpr std::chrono::milliseconds pause_in_typing{500};
    static constexpr std::chrono::milliseconds time_to_notice{2000};

    struct Timed {
        Spot spot;
        Time until;
    };

    static std::optional<Spot> take(std::optional<Timed>& timed) {
        return timed ? std::optional(std::exchange(timed, std::nullopt)->spot) : std::nullopt;
    }

    std::optional<Timed> held_;
    std::optional<Timed> false_start_;
};

}  // namespace millstack::tui
