#pragma once

#include "engine/solver/morris/retrograde.hpp"
#include "millstack/engine/morris_solver.hpp"

namespace millstack::engine::solver {

/// Counts the wins and losses of each ending, from a solver that has just finished the sliding.
std::vector<EndingCount> count_endings(const Retrograde& solver, const std::stop_token& stop = {});

}  // namespace millstack::engine::solver
