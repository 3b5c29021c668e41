#pragma once

#include "engine/morris/evaluation.hpp"

namespace millstack::engine {

/// The value that the networks give a position, or the built-in tablebase where that covers it. `by_features`
/// is its feature_value(). The game must not be over.
Value learned_worth(const MorrisView& view, Value by_features);

}  // namespace millstack::engine
