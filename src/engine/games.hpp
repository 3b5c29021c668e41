// The games that the engine plays. Each supplies a node, and an overload of `node_of` that makes it.
#pragma once

#include "engine/kaos/book.hpp"
#include "engine/kaos/node.hpp"
#include "engine/morris/node.hpp"
#include "millstack/rules/position.hpp"

namespace millstack::engine {

/// Calls `action` with the position as its game's node.
template <class Action>
decltype(auto) with_node(const Position& position, int quiet_turns, Action action) {
    return position.visit([&](const auto& own) { return action(node_of(own, quiet_turns)); });
}

}  // namespace millstack::engine
