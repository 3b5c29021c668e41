#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "millstack/rules/side.hpp"

namespace millstack::records {

/// The time that each side has for the game, and gains with each move (a Fischer clock).
struct TimeControl {
    std::chrono::milliseconds base{};
    std::chrono::milliseconds increment{};

    bool operator==(const TimeControl&) const = default;
};

using TimeLeft = PerSide<std::chrono::milliseconds>;

/// Parses "5+3": minutes for the game, and seconds added a move. Both may have decimals, and "5" means "5+0".
/// Throws Error.
TimeControl parse_time_control(std::string_view text);
std::string time_control_text(const TimeControl& control);

/// Parse and format seconds, such as "271.25". Parsing throws Error.
std::chrono::milliseconds parse_seconds(std::string_view text);
std::string seconds_text(std::chrono::milliseconds time);

}  // namespace millstack::records
