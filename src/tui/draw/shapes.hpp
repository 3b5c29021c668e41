#pragma once

#include <array>
#include "tui/draw/canvas.hpp"

/// Filled ovals and rings, made of block characters, and routes and arcs, made of lines and dots.
namespace millstack::tui {

/// A superellipse, measured in cells. Whole coordinates are the centres of cells.
struct Oval {
    double x = 0;
    double y = 0;
    double half_width = 0;
    double half_height = 0;
    double squareness = 2;  ///< The exponent: 2 gives an ellipse, and more gives squarer corners.

    /// The cell that holds its centre, and the cells that it would cover if centred on that cell.
    Point middle() const;
    Rect bounds() const;
};

/// A circle on the screen, whose radius is in rows.
Oval circle(Point centre, double radius);

void fill_oval(Canvas& canvas, const Oval& oval, Role role);

/// Fills the area between two ovals. Both fills need a render mode with shapes, and a filled background.
void fill_ring(Canvas& canvas, const Oval& outer, const Oval& inner, Role role);

enum class Weight : bool { Light, Heavy };

/// Draws a slanting line in the rows between two cells. It should cross about two columns for each row.
void paint_diagonal(Canvas& canvas, Point from, Point to, Role role, Weight weight);

/// The one of eight arrowheads that points most nearly this way.
char32_t arrowhead_towards(Point way);

enum class Stroke : bool { Solid, Dotted };

/// Draws a straight arrow, from a dot at `from` up to the edge of `goal`, whose centre is `to`. Only a
/// horizontal or vertical one can be a solid line.
void paint_arrow(Canvas& canvas, Point from, Point to, Rect goal, Role role, Stroke stroke);

/// A cubic Bézier curve: its start, two control points and its end.
struct Arc {
    std::array<FinePoint, 4> points;

    /// `part` runs from 0 to 1.
    FinePoint at(double part) const;

    struct Arrowhead {
        Direction direction;
        double part;  ///< How far along the dots it stands, from 0 to 1.
    };

    /// Draws the arc in dots, from the edge of `start` to the edge of `goal`.
    void paint(Canvas& canvas, Rect start, Rect goal, Arrowhead head, Role role) const;
};

}  // namespace millstack::tui
