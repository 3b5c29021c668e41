#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "millstack/rules/move.hpp"

namespace millstack::morris {

inline constexpr int point_count = 24;
inline constexpr int grid_size = 7;

/// Every point that a board may have.
inline constexpr std::array<std::string_view, point_count> point_names{
    "a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1", "d2", "d3",
    "d5", "d6", "d7", "e3", "e4", "e5", "f2", "f4", "f6", "g1", "g4", "g7"};

/// `name` must be one of point_names.
constexpr Spot point_named(std::string_view name) {
    return spot_at(static_cast<int>(std::ranges::find(point_names, name) - point_names.begin()));
}

constexpr int row_of(Spot point) {
    return point_names[index_of(point)][0] - 'a';
}

constexpr int column_of(Spot point) {
    return point_names[index_of(point)][1] - '1';
}

/// Whether two points share neither a row nor a column.
constexpr bool is_diagonal(Spot one, Spot other) {
    return row_of(one) != row_of(other) && column_of(one) != column_of(other);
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

/// Three points in a row, in reading order.
using Line = std::array<Spot, 3>;

constexpr Points points_of(const Line& line) {
    return bit(line[0]) | bit(line[1]) | bit(line[2]);
}

constexpr bool is_mill(const Line& line, Points pieces) {
    return (pieces & points_of(line)) == points_of(line);
}

/// The points and lines of a board.
class Board {
public:
    constexpr Board() = default;

    /// This board with more lines, written as "a1-a4-a7 b2-b4-b6". Pieces slide along every line, and a line
    /// of three points is also a place for a mill.
    constexpr Board with(std::string_view text) const {
        Board board = *this;
        while (!text.empty()) {
            const std::string_view word = text.substr(0, text.find(' '));
            text.remove_prefix(std::min(word.size() + 1, text.size()));
            Line line{};
            std::size_t length = 0;
            for (; 3 * length < word.size(); ++length) {
                line.at(length) = point_named(word.substr(3 * length, 2));
                if (length > 0) board.join(line[length - 1], line[length]);
            }
            if (length == line.size()) board.lines_.at(board.line_count_++) = line;
        }
        return board;
    }

    constexpr Points points() const { return points_; }
    constexpr Points neighbours(Spot point) const { return neighbours_[index_of(point)]; }

    /// The lines of three.
    constexpr std::span<const Line> lines() const { return {lines_.data(), line_count_}; }

    constexpr bool has_diagonals() const {
        return std::ranges::any_of(lines(), [](const Line& line) { return is_diagonal(line[0], line[1]); });
    }

    /// The subset of `pieces` that stands in mills.
    constexpr Points in_mills(Points pieces) const {
        Points milled = 0;
        for (const Line& line : lines()) {
            if (is_mill(line, pieces)) milled |= points_of(line);
        }
        return milled;
    }

private:
    static constexpr std::size_t most_lines = 20;

    constexpr void join(Spot one, Spot other) {
        points_ |= bit(one) | bit(other);
        neighbours_.at(index_of(one)) |= bit(other);
        neighbours_.at(index_of(other)) |= bit(one);
    }

    Points points_ = 0;
    std::array<Points, point_count> neighbours_{};
    std::array<Line, most_lines> lines_{};
    std::size_t line_count_ = 0;
};

/// Three squares, joined at the middles of their sides.
inline constexpr Board plain_board =
    Board()
        .with("a1-a4-a7 b2-b4-b6 c3-c4-c5 d1-d2-d3 d5-d6-d7 e3-e4-e5 f2-f4-f6 g1-g4-g7")
        .with("a1-d1-g1 b2-d2-f2 c3-d3-e3 a4-b4-c4 e4-f4-g4 c5-d5-e5 b6-d6-f6 a7-d7-g7");

/// The squares are joined at their corners too.
inline constexpr Board diagonal_board = plain_board.with("a1-b2-c3 a7-b6-c5 e3-f2-g1 e5-f6-g7");

}  // namespace millstack::morris
