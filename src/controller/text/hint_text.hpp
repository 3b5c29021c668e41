#pragma once

#include "millstack/controller/players/thinking.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::controller {

/// A hint's move and reason keep within this, so that a small window has room for them.
inline constexpr int hint_columns = 76;

/// The most telling thing that a whole move does, as a phrase that follows "It".
std::string reason_for(const Position& position, const engine::ScoredMove& move);

/// `step` is what the player must choose next.
Hint hint_for(const Position& position, const engine::ScoredMove& best, Step step);

}  // namespace millstack::controller
