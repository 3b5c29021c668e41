#pragma once

#include <initializer_list>
#include <vector>
#include "tui/draw/canvas.hpp"

/// Filled ovals and rings, made of block characters, and routes, made of line characters.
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

/// A path across the screen, as a list of cells.
class Route {
public:
    /// Between two corners that are not in line, the route runs horizontally first.
    Route(std::initializer_list<Point> corners);

    /// A straight route. It is drawn in dots, since box-drawing lines can't run diagonally.
    static Route flight(Point from, Point to);

    Route reversed() const;

    Point start() const { return cells_.front(); }
    Point end() const { return cells_.back(); }

    /// The cell at this fraction of the route's length, from 0 to 1.
    Point at(double part) const;

    /// A faded route is dotted, and only its two ends have the given role.
    enum class Stroke : std::uint8_t { Solid, Dotted, Faded };

    /// Draws the route up to the edge of `goal`, and ends it with an arrowhead.
    void paint(Canvas& canvas, Rect goal, Role role, Stroke stroke = Stroke::Solid) const;

private:
    std::vector<Point> cells_;
    bool is_flight_ = false;
};

}  // namespace millstack::tui
