#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "millstack/records/record.hpp"

/// Pictures of a game for paper. They are SVG files in black, white and a light grey.
namespace millstack::diagrams {

/// A position, or a move that is played in it.
struct Diagram {
    Position position;
    std::optional<Move> move;  ///< It may lack its capture.

    /// How the game ended, if it did so here. A draw or a resignation doesn't show on the board.
    std::optional<Outcome> outcome;

    /// For Morris: White and Black in place of X and O, and a1 at the lower left.
    bool club_style = false;
};

/// The number of a game's moves that can be drawn. A last move counts even if its capture is still due.
int moves_in(const records::Record& record);

/// A game's move, counted from 1. Number 0 is the starting position.
Diagram diagram_of(const records::Record& record, int number);

/// The position after that move, which must have its capture.
Diagram position_after(const records::Record& record, int number);

/// One board, with any move marked on it. A move that topples is a strip instead: a board before each topple,
/// and one for the result.
std::string svg_of(const Diagram& diagram);

/// Whether writing to this file would destroy anything but an earlier diagram.
bool would_destroy(const std::filesystem::path& file);

}  // namespace millstack::diagrams
