#pragma once

#include <optional>
#include <vector>

#include "millstack/rules/event.hpp"

namespace millstack::tui {

/// One piece's way out of a toppling stack.
struct Deal {
    Side owner;
    Spot from;
    Direction direction;
    std::optional<Spot> to;  ///< Empty if it leaves the board for its owner's hand.
};

struct Topple {
    Spot square;
    std::vector<Deal> deals;
};

/// A move's topples, in order. Its deals, counted from 0 through the whole chain, are its steps.
using Chain = std::vector<Topple>;

/// Empty for any event but Dealt and Returned.
std::optional<Deal> deal_of(const Event& happened);

Chain chain_of(const Events& events);

}  // namespace millstack::tui
