#pragma once

#include "tui/screen/canvas.hpp"

/// Every piece carries its letter, and without colour its own shape, so that colour is never the only sign.
namespace millstack::tui {

/// A piece seen from the side. It fills `area`, which is an odd number of cells wide.
void paint_slab(Canvas& canvas, Rect area, Side owner);

/// The line that parts a slab from one of the same colour below it.
void paint_seam(Canvas& canvas, Rect area, Side owner);

/// The outline of a slab that isn't there yet.
void paint_ghost(Canvas& canvas, Rect area, Side owner);

/// A piece seen from above. It fills `area`, which is an odd number of cells wide and high.
void paint_disc(Canvas& canvas, Rect area, Side owner);

/// A side's letter in its colours, three cells wide. Returns the point just after it.
Point paint_badge(Canvas& canvas, Point start, Side side);

}  // namespace millstack::tui
