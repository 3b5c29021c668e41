#pragma once

#include "millstack/solver/morris.hpp"
#include "solver/morris/retrograde.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Counts the wins and losses of each ending. The solver must have just finished the sliding phase.
std::vector<EndingCount> count_endings(const Retrograde& solver, const std::stop_token& stop = {});

}  // namespace millstack::solver
