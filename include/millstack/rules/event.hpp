#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "millstack/rules/move.hpp"
#include "millstack/rules/side.hpp"

namespace millstack {

/// In clockwise order.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

/// The things that happen during a move, in order. Views print or animate these events, so they need no rules
/// of their own.
namespace event {

struct Placed {
    Side owner;
    Spot to;
};

/// A stack has filled, and waits for its turn to topple.
struct StackFull {
    Spot at;
};

/// A stack begins to deal. Four Dealt or Returned events follow.
struct Toppled {
    Side mover;
    Spot at;
};

struct Dealt {
    Side owner;
    Spot from;
    Spot to;
    Direction direction;
};

/// A piece is dealt off the board, into its owner's hand.
struct Returned {
    Side owner;
    Spot from;
    Direction direction;
};

/// A piece slides or flies.
struct Slid {
    Side owner;
    Spot from;
    Spot to;
};

struct MillClosed {
    Side owner;
    std::array<Spot, 3> points;
};

struct Taken {
    Side owner;
    Spot from;
};

}  // namespace event

using Event = std::variant<event::Placed, event::StackFull, event::Toppled, event::Dealt, event::Returned,
                           event::Slid, event::MillClosed, event::Taken>;
using Events = std::vector<Event>;

/// The events of one kind, in order.
template <class Kind>
std::vector<Kind> events_of(const Events& events) {
    std::vector<Kind> found;
    for (const Event& happened : events) {
        if (const auto* match = std::get_if<Kind>(&happened)) found.push_back(*match);
    }
    return found;
}

}  // namespace millstack
