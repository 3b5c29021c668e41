#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "millstack/rules/event.hpp"
#include "millstack/rules/side.hpp"

namespace millstack {

/// A pile of up to seven pieces in one byte: a leading 1, then a bit for each piece from the bottom up.
class Stack {
public:
    constexpr int height() const { return static_cast<int>(std::bit_width(bits_)) - 1; }
    constexpr bool empty() const { return bits_ == 1; }

    /// The owner of a piece; level 0 is the bottom.
    constexpr Side at(int level) const { return static_cast<Side>((bits_ >> (height() - 1 - level)) & 1); }
    constexpr Side top() const { return static_cast<Side>(bits_ & 1); }

    constexpr void push(Side owner) {
        bits_ = static_cast<std::uint8_t>(bits_ << 1 | static_cast<int>(owner));
    }

    constexpr Side pop() {
        const Side owner = top();
        bits_ >>= 1;
        return owner;
    }

    /// A number that identifies the stack. It is below 16 for stacks of up to three pieces.
    constexpr std::uint8_t code() const { return bits_; }

    bool operator==(const Stack&) const = default;

private:
    std::uint8_t bits_ = 1;
};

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

/// Facts about a board that a view needs but that depend on the rules.
struct BoardFacts {
    /// Two spots with a line between them, in reading order.
    using Link = std::array<Spot, 2>;

    std::vector<Link> links;
    std::vector<event::MillClosed> standing_mills;
    PerSide<int> lost;  ///< The pieces that have left the game.

    bool are_linked(Spot one, Spot other) const {
        return std::ranges::count(links, Link{std::min(one, other), std::max(one, other)}) > 0;
    }
};

/// A position as it is entered in the editor. It may be impossible: Position::from checks it.
struct PieceSetup {
    BoardState board;
    Side to_move = Side::X;

    bool operator==(const PieceSetup&) const = default;
};

}  // namespace millstack
