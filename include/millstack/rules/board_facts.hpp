#pragma once

#include <vector>

#include "millstack/rules/event.hpp"

namespace millstack {

/// Facts about a board that a view needs but that depend on the rules.
struct BoardFacts {
    std::vector<event::MillClosed> standing_mills;
    PerSide<std::vector<Direction>> deal_order;  ///< Empty in a game where nothing is dealt.
};

}  // namespace millstack
