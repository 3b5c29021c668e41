#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/rules/board_state.hpp"

namespace millstack::check {

/// A board as a program drew it. Unlike a BoardState, it can be impossible.
struct Board {
    /// The letters on each spot, from the bottom up. A '_' is an empty level below a piece.
    std::vector<std::string> spots;
    PerSide<int> hands;  ///< Both are 0 in Morris, whose boards don't show them.

    bool operator==(const Board&) const = default;
};

/// Finds one game's boards in a program's output, however they are spaced.
class BoardReader {
public:
    /// What one line turned out to be.
    struct Reading {
        std::size_t prose = 0;       ///< So many bytes at its start are no part of a board.
        bool begins = false;         ///< Whether a board may begin with the rest.
        bool abandons = false;       ///< Whether the board before it is left incomplete.
        std::optional<Board> board;  ///< The board that it completes.
    };

    virtual ~BoardReader() = default;
    virtual Reading read(std::string_view line) = 0;
};

}  // namespace millstack::check
