#pragma once

#include "tui/board/picture.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A side's tray at the edge of the Kaos board: its name, the pieces that it holds and how that will change,
/// the order in which it deals, and its time.
///
///     ► X  Player X ●●●●●○○····· 5 → 7    deals ↓←↑→ ► 4:58
///
/// In a narrow tray a long name is cut. With a clock, the deal order may have to go.
class KaosHand {
public:
    /// It has a place for each of `capacity` pieces.
    KaosHand(Rect area, const Picture& picture, Side side, int capacity, Look look);

    /// Where the next piece will lie, and where the last one does.
    Rect free_place() const { return place(picture_.moment.table.hands[side_]); }
    Rect last_place() const { return place(picture_.moment.table.hands[side_] - 1); }

    /// The tray comes first, so that a trail can cross it under its contents.
    void paint_tray(Canvas& canvas) const;
    void paint_contents(Canvas& canvas) const;

    /// Lights it for a piece that is on its way there.
    void paint_free_place(Canvas& canvas) const;

private:
    Rect place(int number) const;
    void paint_pieces(Canvas& canvas) const;
    void paint_count(Canvas& canvas) const;
    void paint_deal_order(Canvas& canvas, Rect room) const;

    const Picture& picture_;
    Side side_;
    int capacity_;
    Rect area_;
    Rect row_;     ///< Of the text.
    Rect pieces_;  ///< In that row.
    int pitch_;
};

}  // namespace millstack::tui
