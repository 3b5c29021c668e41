#pragma once

#include "millstack/engine/score.hpp"

namespace millstack::engine {

/// Whether the move gives up a proven win or draw, or walks into a proven loss.
bool lets_result_go(const Score& played, const Score& best);

}  // namespace millstack::engine
