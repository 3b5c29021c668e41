#pragma once

#include <string_view>

#include "tui/draw/canvas.hpp"
#include "tui/widgets/key_table.hpp"

/// The bars, headings, frames and scroll marks that all scenes use.
namespace millstack::tui {

/// Paints the top row, with the title on the left and the subtitle on the right.
void paint_header(Canvas& canvas, std::string_view title, std::string_view subtitle = {});

/// Paints as many bindings as fit in the bottom row. A click on one presses its key.
void paint_keys(Canvas& canvas, const KeyTable& keys);

/// The rows between the top and the bottom row.
Rect body_of(Size window);

/// A heading followed by a line to the end of the row.
void paint_heading(Canvas& canvas, Rect row, std::string_view heading);

/// `share` runs from 0 to 1. Any share above 0 fills at least one cell.
void paint_progress_bar(Canvas& canvas, Rect row, double share);

/// Clears `area` and draws a border round it. Returns the area inside.
Rect paint_card(Canvas& canvas, Rect area, std::string_view heading);

/// Returns the first visible row of a list of `count` rows, scrolled so as to centre the row `middle`.
int first_shown(int middle, int count, int height);

/// Paints an arrow in the top or bottom right corner if the list continues that way.
void paint_scroll_marks(Canvas& canvas, Rect area, bool more_above, bool more_below);

}  // namespace millstack::tui
