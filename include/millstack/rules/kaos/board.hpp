#pragma once

#include <array>
#include <optional>

#include "millstack/rules/event.hpp"

namespace millstack::kaos {

inline constexpr int side_length = 3;
inline constexpr int square_count = side_length * side_length;

/// A stack topples at this height, and deals this many pieces.
inline constexpr int full_height = 4;

constexpr int row_of(Spot square) {
    return index_of(square) / side_length;
}

constexpr int column_of(Spot square) {
    return index_of(square) % side_length;
}

/// The adjacent square in a direction. Empty at the edge of the board.
constexpr std::optional<Spot> neighbour(Spot square, Direction direction) {
    const int row = row_of(square) + (direction == Direction::Down) - (direction == Direction::Up);
    const int column = column_of(square) + (direction == Direction::Right) - (direction == Direction::Left);
    if (row < 0 || row >= side_length || column < 0 || column >= side_length) return std::nullopt;
    return spot_at(row * side_length + column);
}

/// The directions in which a toppling stack deals: clockwise, starting away from the mover. X sits above the
/// board and O below it.
constexpr std::array<Direction, full_height> deal_order(Side mover) {
    using enum Direction;
    return mover == Side::X ? std::array{Down, Left, Up, Right} : std::array{Up, Right, Down, Left};
}

}  // namespace millstack::kaos
