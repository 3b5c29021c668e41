#pragma once

#include <cstdlib>

#include "millstack/engine/score.hpp"

namespace millstack::engine {

/// The search's score for the side to move: an estimate, or a proven win or loss. A quicker win has a higher
/// value.
using Value = int;

inline constexpr Value draw_value = 0;
inline constexpr Value largest_estimate = 20'000;
inline constexpr Value won = 30'000;
inline constexpr Value infinite = won + 1;

/// The length that is reported for a win from a tablebase. It is far above the longest real win.
inline constexpr int looked_up_plies = 999;

/// The evaluations are tuned to this scale: an estimate of 100 expects three quarters of the points.
inline constexpr double estimate_per_log_odds = 90;

constexpr Value win_in(int plies) {
    return won - plies;
}

constexpr Value loss_in(int plies) {
    return plies - won;
}

constexpr bool is_win(Value value) {
    return value > largest_estimate;
}

constexpr bool is_loss(Value value) {
    return value < -largest_estimate;
}

constexpr bool is_proven(Value value) {
    return is_win(value) || is_loss(value);
}

/// The length of a proven win or loss.
inline int plies_of(Value value) {
    return won - std::abs(value);
}

/// Adds `plies` to the length of a proven win or loss. An estimate is unchanged.
constexpr Value delayed(Value value, int plies) {
    if (is_win(value)) return value - plies;
    return is_loss(value) ? value + plies : value;
}

/// `exact` means that the value is final: an estimate then becomes a draw, and a win or a loss has its true
/// length.
Score score_of(Value value, bool exact);
Value value_of(const Score& score);

}  // namespace millstack::engine
