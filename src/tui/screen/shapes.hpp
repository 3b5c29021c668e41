#pragma once

#include "tui/screen/canvas.hpp"

/// Curved shapes, made of block characters. They need a look that has shapes, and a fill to lie on.
namespace millstack::tui {

/// A superellipse. Its measures are in cells, and whole numbers are the middles of cells.
struct Oval {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;
    double squareness = 2;  ///< 2 is an ellipse. More gives it shoulders.

    /// The cell that its middle is in, and the cells that it would touch if it were centred there.
    Point middle() const;
    Rect bounds() const;
};

/// A circle on the screen, whose radius is in rows.
Oval circle(Point centre, double radius);

void fill_oval(Canvas& canvas, const Oval& oval, Role role);

/// What lies inside `outer` but not inside `inner`.
void fill_ring(Canvas& canvas, const Oval& outer, const Oval& inner, Role role);

}  // namespace millstack::tui
