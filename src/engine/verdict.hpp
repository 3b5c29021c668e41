#pragma once

#include "millstack/engine/score.hpp"

namespace millstack::engine {

/// Whether the move is worse in what is proven, however small the difference in chances may be.
bool lets_result_go(const Score& played, const Score& best);

}  // namespace millstack::engine
