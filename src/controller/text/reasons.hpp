#pragma once

#include <array>
#include <string>
#include <vector>

#include "millstack/engine/engine.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

/// What can be said for a move, the most telling first. Each is a phrase that follows "It", such as
/// "blocks O's mill at d7", or is empty if it isn't true of this move. The last is never empty.
using Reasons = std::vector<std::string>;

Reasons reasons_for(const kaos::Position& position, const engine::ScoredMove& best, Step step);
Reasons reasons_for(const morris::Position& position, const engine::ScoredMove& best, Step step);

/// Small counts are words, so that they aren't taken for the names of squares.
inline std::string in_words(int count) {
    constexpr std::array<std::string_view, 13> words{"no",   "one",    "two",   "three", "four",
                                                     "five", "six",    "seven", "eight", "nine",
                                                     "ten",  "eleven", "twelve"};
    return count < std::ssize(words) ? fmt::format("{}", words[count]) : fmt::format("{}", count);
}

/// "one piece", "two pieces".
inline std::string in_words(int count, std::string_view noun) {
    return fmt::format("{} {}{}", in_words(count), noun, count == 1 ? "" : "s");
}

}  // namespace millstack::controller
