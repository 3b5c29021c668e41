#pragma once

#include "tui/draw/canvas.hpp"
#include "tui/draw/shapes.hpp"

/// Every piece shows its side's letter, in lower case on a ghost, so that the sides differ without colour.
namespace millstack::tui {

struct Piece {
    Side owner;
    bool ghost = false;  ///< A ghost is a faint piece that shows where a real one would go.

    Role fill() const { return ghost ? ghost_of(owner) : piece_of(owner); }
    char32_t sign(const SideNames& sides) const { return sides.initial(owner) + (ghost ? 'a' - 'A' : 0); }
};

/// A Kaos piece, seen from the side: X's has square ends, and O's has round ones. It lies at the bottom of
/// `area`, and leaves a gap at the top, so that the pieces of a stack can be counted.
void paint_chip(Canvas& canvas, Rect area, Piece piece);

/// A Kaos piece in the air. It is lighter than the pieces that it passes.
void paint_flying_chip(Canvas& canvas, FinePoint centre, Size size, Side owner);

/// The cells that a stone of this outline takes.
Rect bounds_of(const Oval& stone, RenderMode mode);

/// The exponent of the outline of a side's Morris piece. See Oval.
double stone_squareness(Side owner, RenderMode mode);

/// A Morris piece, seen from above.
void paint_stone(Canvas& canvas, const Oval& outline, Piece piece);

/// A side's letter in its colours, three cells wide. Returns the point just after it.
Point paint_badge(Canvas& canvas, Point start, Side side);

}  // namespace millstack::tui
