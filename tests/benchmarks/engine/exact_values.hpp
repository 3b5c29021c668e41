#pragma once

#include <unordered_map>
#include <vector>

#include "engine/search/value.hpp"
#include "millstack/rules/kaos/position.hpp"

namespace millstack::benchmark {

/// The exact values of chosen Kaos positions and of their moves. They are recorded while the solver runs, so
/// this needs no more memory than `millstack solve`.
class ExactValues {
public:
    /// Solves the game. Throws Error.
    ExactValues(int pieces, const std::vector<kaos::Position>& positions);

    /// For the side to move.
    engine::Value of(const kaos::Position& position) const;

    /// What each move is worth to the side that makes it, by square.
    std::vector<engine::Value> of_moves(const kaos::Position& position) const;

private:
    std::unordered_map<std::uint64_t, engine::Value> values_;
};

}  // namespace millstack::benchmark
