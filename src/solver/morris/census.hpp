#pragma once

#include "millstack/solver/morris.hpp"
#include "solver/morris/retrograde.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Counts the wins and losses of each ending, from a solver that has just finished the sliding.
std::vector<EndingCount> count_endings(const Retrograde& solver, const std::stop_token& stop = {});

}  // namespace millstack::solver
