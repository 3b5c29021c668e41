// Bitboards for Morris, for the search and the solver. The board is three rings of eight bits, so that
// neighbours, mills and symmetries can all be computed with shifts.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "millstack/rules/morris/board.hpp"

namespace millstack::rings {

/// A set of points, with a byte for each ring. Even bits are corners, and odd bits are the middles of sides.
///
///     0 -------- 1 -------- 2
///     |   8 ---- 9 --- 10   |
///     |   |  16 17 18   |   |
///     7  15  23    19  11   3
///     |   |  22 21 20   |   |
///     |  14 --- 13 --- 12   |
///     6 -------- 5 -------- 4
///
/// Bits 32 to 55 hold a second set in the same layout, so that one calculation serves both sides.
using Bits = std::uint64_t;

/// One such set on its own.
using Set = std::uint32_t;

constexpr Bits twice(Bits set) {
    return set << 32 | set;
}

constexpr Bits swapped(Bits pair) {
    return pair << 32 | pair >> 32;
}

inline constexpr Bits board = 0xffffff;
inline constexpr Bits corners = twice(0x555555);
inline constexpr Bits middles = twice(0xaaaaaa);
inline constexpr Bits middle_ring = twice(0x00ff00);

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

constexpr morris::Points to_points(Set set) {
    morris::Points points = 0;
    for (; set != 0; set &= set - 1) points |= morris::bit(spots[std::countr_zero(set)]);
    return points;
}

/// A board as bitboards. It has whole rings, and spokes that join them at some of their points.
class Shape {
public:
    constexpr explicit Shape(const morris::Board& lines)
        : points_(static_cast<Set>(from_points(lines.points()))) {
        for (int inner = 8; inner < morris::point_count; ++inner) {
            if ((lines.neighbours(spots[inner]) & morris::bit(spots[inner - 8])) != 0)
                spokes_ |= 0x101U << (inner - 8);
        }
    }

    constexpr Bits points() const { return points_; }

    /// The points that lie on spokes, twice.
    constexpr Bits spokes() const { return twice(spokes_); }

private:
    Set points_;
    Set spokes_ = 0;
};

inline constexpr Shape plain_shape(morris::plain_board);

constexpr Bits clockwise(Bits set) {
    return (set << 1 & twice(0xfefefe)) | (set >> 7 & twice(0x010101));
}

constexpr Bits anticlockwise(Bits set) {
    return (set >> 1 & twice(0x7f7f7f)) | (set << 7 & twice(0x808080));
}

/// One step along the spokes, inwards or outwards.
constexpr Bits across(Bits set, Shape shape) {
    return (set << 8 | set >> 8) & shape.spokes();
}

constexpr Bits neighbours(Bits set, Shape shape) {
    return clockwise(set) | anticlockwise(set) | across(set, shape);
}

/// The points that would complete a mill, because `pieces` hold the other two points of a line. They are
/// grouped by their place in that line, which decides from where a piece may slide in.
class MillGaps {
public:
    constexpr explicit MillGaps(Bits pieces, Shape shape)
        : first_corner_((pieces & anticlockwise(pieces) & middles) >> 1),
          middle_(clockwise(pieces) & anticlockwise(pieces) & middles),
          last_corner_(clockwise(pieces & pieces << 1 & middles)),
          spoke_(((pieces << 8 & pieces << 16 & twice(0xff0000)) | (pieces << 8 & pieces >> 8 & middle_ring) |
                  (pieces >> 8 & pieces >> 16 & twice(0x0000ff))) &
                 shape.spokes()),
          shape_(shape) {}

    /// Every gap, whether it is empty or not. One that the same side holds is part of a standing mill.
    constexpr Bits all() const { return first_corner_ | middle_ | last_corner_ | spoke_; }

    /// The gaps that one of `movers` can slide into. It must come from outside the line, or it would only
    /// move the gap: along a spoke into a side, from the next side into a corner, and along a ring into a
    /// spoke.
    constexpr Bits reached_by(Bits movers) const {
        return ((first_corner_ | middle_ | last_corner_) & across(movers, shape_)) |
               ((last_corner_ | spoke_) & anticlockwise(movers)) |
               ((first_corner_ | spoke_) & clockwise(movers));
    }

    /// The gaps that lie on two lines or more.
    constexpr Bits doubled() const {
        return (first_corner_ & last_corner_) | ((first_corner_ | middle_ | last_corner_) & spoke_);
    }

    /// Leaves out each line that `other` has too.
    constexpr MillGaps without(const MillGaps& other) const {
        MillGaps rest = *this;
        rest.first_corner_ &= ~other.first_corner_;
        rest.middle_ &= ~other.middle_;
        rest.last_corner_ &= ~other.last_corner_;
        rest.spoke_ &= ~other.spoke_;
        return rest;
    }

private:
    // With the sides of a ring read clockwise, X for a piece and _ for the gap:
    Bits first_corner_;  ///< _ X X
    Bits middle_;        ///< X _ X
    Bits last_corner_;   ///< X X _
    Bits spoke_;         ///< Any place on a line that joins the three rings.
    Shape shape_;
};

/// Calls `action` with the index of each bit.
template <class Action>
constexpr void for_each(Bits set, Action action) {
    for (; set != 0; set &= set - 1) action(std::countr_zero(set));
}

/// The symmetries of the board combine four rotations, a reflection, and swapping the inner and outer rings.
inline constexpr int symmetries = 16;

constexpr Bits quarter_turn(Bits pair) {
    return (pair << 2 & twice(0xfcfcfc)) | (pair >> 6 & twice(0x030303));
}

/// Reflects in the diagonal through bits 0 and 4, which swaps 1 with 7, 2 with 6 and 3 with 5.
constexpr Bits mirrored(Bits pair) {
    const auto swap = [pair](int bit, int distance) {
        const Bits lower = twice(0x010101) << bit;
        return (pair & lower) << distance | (pair >> distance & lower);
    };
    return (pair & twice(0x111111)) | swap(1, 6) | swap(2, 4) | swap(3, 2);
}

constexpr Bits inside_out(Bits pair) {
    return (pair & twice(0x00ff00)) | (pair << 16 & twice(0xff0000)) | (pair >> 16 & twice(0x0000ff));
}

/// Applies one of the symmetries, numbered from 0 to 15. Number 0 is the identity.
constexpr Bits image(Bits pair, int symmetry) {
    if ((symmetry & 8) != 0) pair = inside_out(pair);
    if ((symmetry & 4) != 0) pair = mirrored(pair);
    for (int turns = symmetry & 3; turns > 0; --turns) pair = quarter_turn(pair);
    return pair;
}

/// The smallest of the 16 images, which represents them all. Its upper set is also canonical on its own.
constexpr Bits canonical(Bits pair) {
    Bits least = pair;
    const Bits mirror = mirrored(pair);
    for (Bits turned : {pair, mirror, inside_out(pair), inside_out(mirror)}) {
        for (int turns = 0; turns < 4; ++turns, turned = quarter_turn(turned))
            least = std::min(least, turned);
    }
    return least;
}

}  // namespace millstack::rings
