#pragma once

#include "engine/style.hpp"

namespace millstack::engine {

inline LevelStyles styles_for(const morris::Position& /*position*/) {
    LevelStyles styles = usual_styles;
    // The network is slower per node than the features, and needs fewer nodes.
    styles.back().limits.nodes = 400'000;
    return styles;
}

}  // namespace millstack::engine
