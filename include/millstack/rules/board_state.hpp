#pragma once

#include <vector>

#include "millstack/rules/event.hpp"
#include "millstack/rules/stack.hpp"

namespace millstack {

/// Where the pieces lie. Unlike a position it knows no rules, so it can show the middle of a move.
struct BoardState {
    std::vector<Stack> stacks;  ///< One for each spot.
    PerSide<int> hands;

    const Stack& at(Spot spot) const { return stacks[index_of(spot)]; }
    Stack& at(Spot spot) { return stacks[index_of(spot)]; }
    int on_board(Side side) const;

    /// The two halves of an event: its piece leaves one place, and arrives at another.
    void depart(const Event& happened);
    void arrive(const Event& happened);

    void apply(const Event& happened);
    void apply(const Events& events);

    bool operator==(const BoardState&) const = default;
};

}  // namespace millstack
