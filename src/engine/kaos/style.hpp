#pragma once

#include "engine/style.hpp"

namespace millstack::engine {

/// The Kaos evaluation knows so much that the usual level 5 would be nearly as perfect as level 6.
inline LevelStyles styles_for(const kaos::Position& /*position*/) {
    LevelStyles styles = usual_styles;
    styles[4] = {.limits = {.depth = 6, .nodes = 10'000}, .noise = 20};
    return styles;
}

}  // namespace millstack::engine
