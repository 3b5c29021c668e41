#pragma once

#include "engine/style.hpp"

namespace millstack::engine {

/// Likes to set off a chain, and until it can, to build tall stacks side by side.
Value taste_for_chains(const History& history, const Move& move);

inline LevelStyles styles_for(const kaos::Position& /*position*/) {
    LevelStyles styles = usual_styles;
    // A game can be won without a topple, and a newcomer's first should show what Kaos is about.
    styles[0].taste = taste_for_chains;
    // The Kaos evaluation knows so much that the usual level 5 would be nearly as perfect as level 6.
    styles[4] = {.limits = {.depth = 6, .nodes = 10'000}, .noise = 20};
    return styles;
}

}  // namespace millstack::engine
