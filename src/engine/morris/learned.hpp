#pragma once

#include "engine/morris/evaluation.hpp"

namespace millstack::engine {

/// What a position is worth by all that was distilled from the solution. `by_features` is the plainer
/// evaluation's value. The game must not be over.
Value learned_worth(const MorrisView& view, Value by_features);

}  // namespace millstack::engine
