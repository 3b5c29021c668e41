#pragma once

#include <vector>

#include "millstack/rules/event.hpp"

namespace millstack {

/// What the rules say of pieces as they lie, so that a view can draw it without knowing a rule.
struct BoardFacts {
    std::vector<event::MillClosed> standing_mills;
    PerSide<std::vector<Direction>> deal_order;  ///< Empty in a game where nothing is dealt.
};

}  // namespace millstack
