// The Morris board as three rings of eight bits, on which every line and every neighbour is a shift away.
#pragma once

#include <array>
#include <cstdint>

#include "millstack/rules/morris/board.hpp"

namespace millstack::engine::rings {

/// A byte for each ring, from the outside in and clockwise from the top left corner. The upper half of the
/// word holds a second set, so that one calculation serves both sides.
using Bits = std::uint64_t;

constexpr Bits twice(Bits set) {
    return set << 32 | set;
}

constexpr Bits swapped(Bits pair) {
    return pair << 32 | pair >> 32;
}

inline constexpr Bits board = 0xffffff;
inline constexpr Bits corners = twice(0x555555);
inline constexpr Bits middles = twice(0xaaaaaa);
inline constexpr Bits crossings = twice(0x00aa00);

/// The point that each bit stands for.
inline constexpr std::array<Spot, morris::point_count> spots = [] {
    constexpr std::array rows{-1, -1, -1, 0, 1, 1, 1, 0};
    constexpr int centre = morris::grid_size / 2;
    std::array<Spot, morris::point_count> found{};
    for (int index = 0; index < morris::point_count; ++index) {
        const int radius = centre - index / 8;
        morris::for_each_point(morris::all_points, [&](Spot point) {
            if (morris::row_of(point) == centre + radius * rows[index % 8] &&
                morris::column_of(point) == centre + radius * rows[(index + 2) % 8]) {
                found[index] = point;
            }
        });
    }
    return found;
}();

constexpr Bits from_points(morris::Points points) {
    Bits set = 0;
    for (int index = 0; index < morris::point_count; ++index) {
        if ((points & morris::bit(spots[index])) != 0) set |= Bits{1} << index;
    }
    return set;
}

constexpr Bits clockwise(Bits set) {
    return (set << 1 & twice(0xfefefe)) | (set >> 7 & twice(0x010101));
}

constexpr Bits anticlockwise(Bits set) {
    return (set >> 1 & twice(0x7f7f7f)) | (set << 7 & twice(0x808080));
}

/// One step along the spokes, inwards or outwards.
constexpr Bits across(Bits set) {
    return (set << 8 | set >> 8) & middles;
}

constexpr Bits neighbours(Bits set) {
    return clockwise(set) | anticlockwise(set) | across(set);
}

/// The points at which `pieces` hold the rest of a line, by the way that the line runs.
struct Pairs {
    Bits around;  ///< A ring's middle, between two corners.
    Bits behind;  ///< A corner, at the clockwise end of a side.
    Bits ahead;   ///< A corner, at the other end.
    Bits spoke;

    constexpr explicit Pairs(Bits pieces)
        : around(clockwise(pieces) & anticlockwise(pieces) & middles),
          behind(clockwise(pieces & pieces << 1 & middles)),
          ahead((pieces & anticlockwise(pieces) & middles) >> 1),
          spoke(((pieces << 8 & pieces << 16) & twice(0xaa0000)) | ((pieces << 8 & pieces >> 8) & crossings) |
                ((pieces >> 8 & pieces >> 16) & twice(0x0000aa))) {}

    /// Where a piece from the hand would close a mill. A piece that stands there is in one.
    constexpr Bits all() const { return around | behind | ahead | spoke; }

    /// Where one of `movers` would close a mill by sliding in from outside its line.
    constexpr Bits reached_by(Bits movers) const {
        return (around & across(movers)) | ((behind | spoke) & anticlockwise(movers)) |
               ((ahead | spoke) & clockwise(movers));
    }
};

/// Calls `action` with the index of each bit.
template <class Action>
constexpr void for_each(Bits set, Action action) {
    for (; set != 0; set &= set - 1) action(std::countr_zero(set));
}

}  // namespace millstack::engine::rings
