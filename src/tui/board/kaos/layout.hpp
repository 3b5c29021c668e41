#pragma once

#include "millstack/rules/event.hpp"
#include "tui/draw/shapes.hpp"

namespace millstack::tui {

/// Where the parts of a Kaos board lie, and the arcs in which pieces fly between them.
///
///     X's hand
///     lane          A spare row, if there is room for one.
///     |  |  |  |
///     |__|__|__|    Each square's last row is its shelf, which has its number and its label.
///      ...
///     lane
///     O's hand
class KaosLayout {
public:
    /// The size of `area` must come from size_within().
    explicit KaosLayout(Rect area) : area_(area), scale_(Scale::within(area.size())) {}
    static Size size_within(Size room) { return Scale::within(room).size(); }

    Rect area() const { return area_; }
    Size piece() const { return scale_.piece; }
    bool has_lanes() const { return scale_.lane > 0; }

    /// The nine squares, and the gutters beside them.
    Rect grid() const { return area_.inset(0, scale_.lane + scale_.hand_rows); }
    Rect square(Spot spot) const;
    Rect shelf(Spot spot) const { return square(spot).row(scale_.square.height - 1); }
    Rect hand(Side side) const;

    /// The cells of the piece at `level` in a stack of this height. A stack of three or more leans. If a
    /// stack is too high for its square, its top pieces are thinner, and if that is not enough it starts on
    /// the shelf.
    Rect slot(Spot spot, int level, int height) const;

    /// The arc from a slot on this square to a slot on its neighbour in this direction.
    Arc arc(Spot spot, Rect from, Direction direction, Rect goal) const;

    /// The row or column just beyond this edge of the board.
    Rect beyond(Direction edge) const;

    /// The arc from a slot on this square to beyond() the edge.
    Arc arc_off_board(Spot spot, Rect from, Direction edge) const;

    /// An arc across the board, to or from a hand.
    Arc toss(FinePoint from, FinePoint to) const;

private:
    struct Scale {
        Size piece;
        Size square;  ///< Including its shelf.
        int lane;     ///< The rows between the squares and each hand.
        int hand_rows;

        static Scale within(Size room);
        Size size() const;
    };

    int lean(int level) const;

    Rect area_;
    Scale scale_;
};

}  // namespace millstack::tui
