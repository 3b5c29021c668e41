#pragma once

#include <initializer_list>
#include <vector>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A way across the screen, cell by cell, in straight legs.
class Route {
public:
    /// Between corners that aren't in line, it goes across and then up or down.
    Route(std::initializer_list<Point> corners);

    Route reversed() const;

    Point start() const { return cells_.front(); }
    Point end() const { return cells_.back(); }

    /// The cell that is this part of the way along, from 0 to 1.
    Point at(double part) const;

    enum class Stroke : std::uint8_t { Solid, Dotted };

    /// Draws it as far as `goal`, with an arrowhead there.
    void paint(Canvas& canvas, Rect goal, Role role, Stroke stroke = Stroke::Solid) const;

private:
    std::vector<Point> cells_;
};

/// How far along its way a piece is, when `time` of its move has passed. Both run from 0 to 1.
double ease_in_out(double time);

/// ↑ → ↓ or ←.
char32_t arrow_of(Direction direction);

}  // namespace millstack::tui
