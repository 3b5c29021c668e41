#pragma once

#include "tui/board/kaos/layout.hpp"
#include "tui/board/picture.hpp"

/// The Kaos board without its pieces.
namespace millstack::tui {

/// The frame and the squares, with the toppling one lit and the cursor's marked.
void paint_squares(Canvas& canvas, const KaosLayout& layout, const Picture& picture);

/// A square's number, and a label for its part in the move. A stack that has sunk leaves less room for it.
void paint_shelf_text(Canvas& canvas, const KaosLayout& layout, const Picture& picture, Spot square,
                      bool sunk);

}  // namespace millstack::tui
