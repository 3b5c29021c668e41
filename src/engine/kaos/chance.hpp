// The scale of Kaos, on which a long win counts for less than a quick one. The network is trained to predict
// it, which teaches the engine to win quickly, and puts estimates and proofs on one scale.
#pragma once

#include <cmath>
#include <optional>

#include "engine/search/value.hpp"

namespace millstack::engine::kaos_scale {

/// A win's chance exceeds one half by `least`, and by a further `most` that decays with the length of the
/// win.
inline constexpr double least = 0.06;
inline constexpr double most = 0.43;
inline constexpr double decay_plies = 70;

/// An exact value as a chance of winning.
inline double chance_of(Value value) {
    if (!is_proven(value)) return 0.5;
    const double margin = least + most * std::exp(-plies_of(value) / decay_plies);
    return is_win(value) ? 0.5 + margin : 0.5 - margin;
}

/// The length of the game that a chance stands for. Empty if the chance is so even that the winner is in
/// doubt.
inline std::optional<double> plies_of_chance(double chance) {
    const double beyond_least = std::abs(chance - 0.5) - least;
    if (beyond_least < most / 8) return std::nullopt;
    return std::max(-decay_plies * std::log(beyond_least / most), 1.0);
}

}  // namespace millstack::engine::kaos_scale
