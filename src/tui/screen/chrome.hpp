#pragma once

#include <string_view>

#include "tui/screen/canvas.hpp"
#include "tui/screen/key_table.hpp"

/// The furniture that every scene shares.
namespace millstack::tui {

/// The top row.
void paint_header(Canvas& canvas, std::string_view title, std::string_view corner = {});

/// The bottom row: as much of the table's bar as fits. A click on an entry presses its key.
void paint_keys(Canvas& canvas, const KeyTable& keys);

/// The rows between those two.
Rect body_of(Size window);

/// A heading followed by a line to the end of the row.
void paint_heading(Canvas& canvas, Rect row, std::string_view heading);

/// Filled as far as `share` goes, from 0 to 1. Any share above 0 shows.
void paint_progress_bar(Canvas& canvas, Rect row, double share);

/// Clears `area` and frames it. Returns the room inside.
Rect paint_card(Canvas& canvas, Rect area, std::string_view heading);

/// The first of `count` rows to show in a list of this height, so that the row `middle` is in the middle if
/// it can be.
int first_shown(int middle, int count, int height);

/// Marks the top and bottom right corners of a list that goes on beyond them.
void paint_scroll_marks(Canvas& canvas, Rect area, bool more_above, bool more_below);

}  // namespace millstack::tui
