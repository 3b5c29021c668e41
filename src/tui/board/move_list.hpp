#pragma once

#include "millstack/rules/history.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// The columns of a score sheet: the move's number, X's move and O's.
struct SheetColumns {
    Rect area;
    int number_width;

    SheetColumns(Rect whole, int highest_number);
    Rect number(int y) const { return {area.x, y, number_width, 1}; }
    Rect cell(int y, Side side) const;

    /// In the top row.
    void paint_heading(Canvas& canvas) const;
};

/// A move in its cell, with a mark such as "??", and a word on what it did if there is room.
/// `fill` is the role of a cell that is lit.
void paint_move_cell(Canvas& canvas, Rect cell, const History& history, int index, std::string_view mark = {},
                     std::optional<Role> fill = {});

/// A game's moves as its file numbers them: X's and O's side by side.
struct MoveList {
    const History& history;
    int rows_back = 0;  ///< How far it is scrolled back from the last move.

    void paint(Canvas& canvas, Rect area) const;
};

/// The number of the last move, or 0.
int last_move_number(const History& history);

/// "X a4-a7xf2".
std::string move_label(const History& history, int index);

}  // namespace millstack::tui
