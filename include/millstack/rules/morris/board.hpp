#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "millstack/rules/move.hpp"

namespace millstack::morris {

inline constexpr int point_count = 24;
inline constexpr int grid_size = 7;

inline constexpr std::array<std::string_view, point_count> point_names{
    "a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1", "d2", "d3",
    "d5", "d6", "d7", "e3", "e4", "e5", "f2", "f4", "f6", "g1", "g4", "g7"};

constexpr int row_of(Spot point) {
    return point_names[index_of(point)][0] - 'a';
}

constexpr int column_of(Spot point) {
    return point_names[index_of(point)][1] - '1';
}

/// A set of points, one bit each.
using Points = std::uint32_t;
inline constexpr Points all_points = (1U << point_count) - 1;

constexpr Points bit(Spot point) {
    return 1U << index_of(point);
}

/// Calls `action` with each point of the set, in reading order.
template <class Action>
constexpr void for_each_point(Points points, Action action) {
    for (; points != 0; points &= points - 1) action(spot_at(std::countr_zero(points)));
}

/// Three points in a row, from left to right or from top to bottom.
using Line = std::array<Spot, 3>;

constexpr Points points_of(const Line& line) {
    return bit(line[0]) | bit(line[1]) | bit(line[2]);
}

/// The 16 lines. Listing the points row by row, then column by column, gives each line as three consecutive
/// points.
inline constexpr std::array<Line, 16> lines = [] {
    std::array<Line, 16> found{};
    int count = 0;
    for (const auto coordinate : {row_of, column_of}) {
        for (int rank = 0; rank < grid_size; ++rank) {
            for_each_point(all_points, [&](Spot point) {
                if (coordinate(point) != rank) return;
                found[count / 3][count % 3] = point;
                ++count;
            });
        }
    }
    return found;
}();

inline constexpr std::array<Points, point_count> neighbour_table = [] {
    std::array<Points, point_count> table{};
    for (const Line& line : lines) {
        for (const Spot end : {line[0], line[2]}) {
            table[index_of(end)] |= bit(line[1]);
            table[index_of(line[1])] |= bit(end);
        }
    }
    return table;
}();

constexpr Points neighbours(Spot point) {
    return neighbour_table[index_of(point)];
}

constexpr bool is_mill(const Line& line, Points pieces) {
    return (pieces & points_of(line)) == points_of(line);
}

/// The subset of `pieces` that stands in mills.
constexpr Points in_mills(Points pieces) {
    Points milled = 0;
    for (const Line& line : lines) {
        if (is_mill(line, pieces)) milled |= points_of(line);
    }
    return milled;
}

}  // namespace millstack::morris
