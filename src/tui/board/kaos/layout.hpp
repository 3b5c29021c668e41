#pragma once

#include "millstack/rules/kaos/board.hpp"
#include "tui/screen/route.hpp"

namespace millstack::tui {

/// The measures of a Kaos board at one size.
struct KaosScale {
    Size piece;
    Size square;  ///< With its shelf.
    int lane;     ///< 1 if there is a row between the squares and each hand.
    int hand_rows;

    constexpr Size size() const {
        return {kaos::side_length * (square.width + 1) + 1,
                kaos::side_length * square.height + 2 * (lane + hand_rows)};
    }
};

/// Where the parts of a Kaos board lie, and the ways that pieces take between them.
///
///     X's hand
///     lane          Pieces go between squares along the gutters, and up or down beside the stacks.
///     |  |  |  |    Each square's last row is its shelf, which has its number and its label.
///     |__|__|__|    The lanes and the outer gutters lead to the hands.
///      ...
///     lane
///     O's hand
class KaosLayout {
public:
    explicit KaosLayout(Rect area);
    static Size size_within(Size room);

    Rect area() const { return area_; }
    Size piece() const { return scale_.piece; }
    bool has_lanes() const { return scale_.lane > 0; }

    /// The nine squares, and the gutters beside them.
    Rect grid() const { return area_.inset(0, scale_.lane + scale_.hand_rows); }
    Rect square(Spot spot) const;
    Rect shelf(Spot spot) const { return square(spot).row(scale_.square.height - 1); }
    Rect hand(Side side) const;

    /// A piece's place in a stack of this height. One that is too high for its square sinks into the shelf.
    Rect slot(Spot spot, int level, int height) const;

    /// A piece is whole over the stacks, but is turned edge-on to pass between them.
    Size piece_in_flight(Point at) const;

    /// From a slot to one in the next square.
    Route way_between(Rect from, Direction direction, Rect to) const;

    /// From a slot, over the edge of the board and round it, to a place in the owner's hand.
    Route way_home(Rect from, Direction direction, Side owner, Point place) const;

private:
    /// The column in which a piece that is dealt this way goes up or down.
    int channel(Rect from, Direction direction) const;
    int lane(Side side) const;
    int top_of_square(Rect slot) const;

    Rect area_;
    KaosScale scale_;
};

}  // namespace millstack::tui
