#pragma once

#include <string>

#include "millstack/engine/engine.hpp"

namespace millstack::controller {

/// The screen drops trailing sentences that don't fit, so a hint's move and reason keep within this.
inline constexpr int hint_columns = 76;

/// Three sentences: the move, a reason for it, and its score. `step` is what the player must choose next.
std::string hint_text(const Position& position, const engine::ScoredMove& best, Step step);

}  // namespace millstack::controller
