// The reasons that hints and reviews give for a move.
#pragma once

#include <string>
#include <vector>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

/// What can be said for a move, the most telling first. Each is a phrase that follows "It", such as
/// "blocks O's mill at d7", or is empty if it isn't true of this move. The last is never empty.
using Reasons = std::vector<std::string>;

Reasons reasons_for(const kaos::Position& position, const engine::ScoredMove& best, Step step);
Reasons reasons_for(const morris::Position& position, const engine::ScoredMove& best, Step step);

/// A hint's move and reason keep within this, so that a small window has room for them.
inline constexpr int hint_columns = 76;

/// The most telling thing that a whole move does, as a phrase that follows "It".
std::string reason_for(const Position& position, const engine::ScoredMove& move);

/// `step` is what the player must choose next.
Hint hint_for(const Position& position, const engine::ScoredMove& best, Step step);

}  // namespace millstack::controller
