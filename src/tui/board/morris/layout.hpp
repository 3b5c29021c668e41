#pragma once

#include <array>

#include "millstack/rules/morris/board.hpp"
#include "tui/draw/shapes.hpp"
#include "tui/settings.hpp"

namespace millstack::tui {

/// The measures of a Morris board at one size.
struct MorrisScale {
    Size pitch;          ///< From one row or column of points to the next.
    Size margin;         ///< The surface beyond the outer points.
    double stone;        ///< A stone's radius, in rows.
    double stone_width;  ///< Its radius in columns. A stone that must be flat is wider than a circle.
    double ring;         ///< The outer radius of a ring round a stone.

    /// A frame of two columns runs down each side, and one row of it has the names of the columns.
    constexpr Size size() const {
        constexpr int gaps = morris::grid_size - 1;
        return {gaps * pitch.width + 1 + 2 * (margin.width + 2), gaps * pitch.height + 2 + 2 * margin.height};
    }
};

/// A point's column and row on the screen, counted from the middle of the board.
Point morris_grid_of(Spot point, BoardStyle style);

/// Where the parts of a Morris board lie.
class MorrisLayout {
public:
    MorrisLayout(Rect area, BoardStyle style);
    static Size size_within(Size room);

    Rect area() const { return area_; }
    Rect surface() const;
    Point place_of(Spot point) const;

    /// Where the two characters of a point's name stand in the frame.
    std::array<Point, 2> name_places(Spot point) const;

    /// The cells that count as this point for the mouse.
    Rect reach_of(Spot point) const { return around(place_of(point), scale_.pitch); }

    /// The outlines of a stone on a point, and of a ring round it. A ring may cover the stone's rim.
    Oval stone(Spot point) const;
    Oval ring_outside(Spot point) const;
    Oval ring_inside(Spot point) const;

private:
    Rect area_;
    BoardStyle style_;
    MorrisScale scale_;
};

}  // namespace millstack::tui
