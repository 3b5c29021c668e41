#pragma once

#include "engine/style.hpp"

namespace millstack::engine {

/// Rewards a move that sets off a chain, or else one that builds tall stacks side by side.
Value taste_for_chains(const History& history, const Move& move);

inline LevelStyles styles_for(const kaos::Position& /*position*/) {
    LevelStyles styles = usual_styles;
    // Kaos can be won without a topple, but a newcomer's first game should show some.
    styles[0].taste = taste_for_chains;
    // The Kaos network is so accurate that the default level 5 would be nearly as strong as level 6.
    styles[4] = {.limits = {.depth = 6, .nodes = 10'000}, .noise = 20};
    return styles;
}

}  // namespace millstack::engine
