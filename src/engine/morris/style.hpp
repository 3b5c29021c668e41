#pragma once

#include "engine/style.hpp"

namespace millstack::engine {

inline LevelStyles styles_for(const morris::Position& /*position*/) {
    LevelStyles styles = usual_styles;
    // The learned evaluation takes longer for a node, and needs fewer.
    styles.back().limits.nodes = 400'000;
    return styles;
}

}  // namespace millstack::engine
