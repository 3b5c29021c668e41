#pragma once

#include "tui/board/view_model.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// A side's tray at the edge of the Kaos board: its name, the pieces that it holds, how many more a move
/// brings home, and its time. In a narrow tray a long name is cut.
///
///     ► X  Player X ●●●●●○○····· 5→7  +2 home   ► 4:58
class KaosHand {
public:
    /// The tray has a place for each of `capacity` pieces.
    KaosHand(Rect area, const BoardViewModel& model, Side side, int capacity, RenderMode mode);

    /// Where the piece with this number lies. The first is 0.
    Rect place(int number) const;

    void paint(Canvas& canvas) const;

    /// Highlights the first free place, for a piece that is about to come home.
    void paint_goal(Canvas& canvas) const;

    /// Points on to the other hand, for a piece that leaves the board here but belongs there.
    void paint_signpost(Canvas& canvas) const;

    /// Lights the count up, for a piece that has just come home.
    void paint_arrival(Canvas& canvas) const;

private:
    int held() const { return model_.moment.board.hands[side_]; }
    int coming_home() const { return model_.preview ? model_.preview->effects.returned[side_] : 0; }
    Rect remark_area() const;
    void replace_remark(Canvas& canvas, std::initializer_list<std::string> texts) const;
    void paint_pieces(Canvas& canvas) const;
    void paint_count(Canvas& canvas) const;

    const BoardViewModel& model_;
    Side side_;
    int capacity_;
    Rect area_;
    Rect row_;     ///< The row that holds the text.
    Rect pieces_;  ///< The part of that row that holds the pieces.
    int pitch_;
};

}  // namespace millstack::tui
