// Numbers, lists and times in a form that a speech synthesiser reads well.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "millstack/rules/game.hpp"

namespace millstack::plain {

/// A count without its noun: "none", "six", "24".
std::string spoken_number(int number);

/// "4 minutes 58 seconds", because "4:58" would be read as a time of day. It rounds up, as the clock does.
std::string spoken_time(std::chrono::nanoseconds time);

/// "a1", "a1 or a4", "a1, a4 or a7", if the conjunction is "or".
std::string spoken_list(std::span<const std::string> items, std::string_view conjunction);
std::string spoken_list(const Game& game, std::span<const Spot> spots, std::string_view conjunction);

/// Joins the sentences that are not empty.
std::string paragraph(std::span<const std::string> sentences);

}  // namespace millstack::plain
