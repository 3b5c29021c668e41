#pragma once

#include <vector>

#include "millstack/rules/event.hpp"
#include "millstack/rules/stack.hpp"

namespace millstack {

/// The pieces on the board and in the hands. Unlike a Position it enforces no rules, so it can show the
/// middle of a move.
struct BoardState {
    std::vector<Stack> stacks;  ///< One for each spot.
    PerSide<int> hands;

    const Stack& at(Spot spot) const { return stacks[index_of(spot)]; }
    Stack& at(Spot spot) { return stacks[index_of(spot)]; }
    int on_board(Side side) const;

    /// depart() removes an event's piece from its source, and arrive() adds it to its destination. An
    /// animation shows the piece in the air between the two calls.
    void depart(const Event& happened);
    void arrive(const Event& happened);

    void apply(const Event& happened);
    void apply(const Events& events);

    bool operator==(const BoardState&) const = default;
};

}  // namespace millstack
