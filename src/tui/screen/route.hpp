#pragma once

#include <initializer_list>
#include <vector>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A way across the screen, cell by cell.
class Route {
public:
    /// Between corners that aren't in line, it goes across and then up or down.
    Route(std::initializer_list<Point> corners);

    /// As the crow flies. It is drawn in dots, since lines can't run at an angle.
    static Route flight(Point from, Point to);

    Route reversed() const;

    Point start() const { return cells_.front(); }
    Point end() const { return cells_.back(); }

    /// The cell that is this part of the way along, from 0 to 1.
    Point at(double part) const;

    /// A faded one is dotted, and has the role only at its two ends.
    enum class Stroke : std::uint8_t { Solid, Dotted, Faded };

    /// Draws it as far as `goal`, with an arrowhead there.
    void paint(Canvas& canvas, Rect goal, Role role, Stroke stroke = Stroke::Solid) const;

private:
    std::vector<Point> cells_;
    bool is_flight_ = false;
};

}  // namespace millstack::tui
