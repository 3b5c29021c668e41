#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

struct Texture {
    char32_t left, body, right;
    bool solid;  ///< The body is a background colour, which half blocks of the same ink can extend.
};

Texture texture_of(Side owner, Look look) {
    if (look.ascii) return owner == Side::X ? Texture{U'[', U'#', U']'} : Texture{U'(', U'=', U')'};
    if (owner == Side::O && !look.colour) return {U'▒', U'▒', U'▒'};
    return {U'▐', U' ', U'▌', true};
}

void paint_row(Canvas& canvas, Rect row, Side owner) {
    const Texture texture = texture_of(owner, canvas.look());
    const Role edge = texture.solid ? ink_of(owner) : piece_of(owner);
    canvas.fill(row, texture.body, piece_of(owner));
    canvas.put({row.x, row.y}, texture.left, edge);
    canvas.put({row.right(), row.y}, texture.right, edge);
}

void paint_letter(Canvas& canvas, Rect row, Side owner) {
    if (row.width > 3) canvas.fill(row.centred({3, 1}), U' ', piece_of(owner));
    canvas.put(row.centre(), letter(owner), piece_of(owner));
}

}  // namespace

void paint_slab(Canvas& canvas, Rect area, Side owner) {
    // A thick slab gives up half of its top row, which leaves a gap between it and the next.
    const int rim = area.height > 1 ? 1 : 0;
    if (rim > 0) canvas.fill(area.row(0).inset(1, 0), U'▄', ink_of(owner));
    for (int row = rim; row < area.height; ++row) paint_row(canvas, area.row(row), owner);
    paint_letter(canvas, area.row(area.height / 2), owner);
}

void paint_seam(Canvas& canvas, Rect area, Side owner) {
    if (area.height > 1 || !texture_of(owner, canvas.look()).solid) return;
    canvas.fill(area.inset(1, 0), U'_', piece_of(owner));
    canvas.put(area.centre(), letter(owner), piece_of(owner));
}

void paint_ghost(Canvas& canvas, Rect area, Side owner) {
    canvas.fill(area.without_top(area.height > 1 ? 1 : 0).inset(1, 0), U'░', ink_of(owner));
}

void paint_disc(Canvas& canvas, Rect area, Side owner) {
    if (area.height == 1) return paint_slab(canvas, area, owner);
    const Rect body = area.inset(0, 1);
    const bool ascii = canvas.look().ascii;
    canvas.fill(area.row(0).inset(1, 0), U'▄', ink_of(owner));
    canvas.fill(area.row(area.height - 1).inset(1, 0), U'▀', ink_of(owner));
    if (!ascii && area.height > 3) {
        const char32_t block = texture_of(owner, canvas.look()).solid ? U'█' : U'▒';
        canvas.fill(area.inset(3, 0), block, ink_of(owner));
    }
    for (int row = 0; row < body.height; ++row) paint_row(canvas, body.row(row), owner);
    paint_letter(canvas, area.row(area.height / 2), owner);
}

Point paint_badge(Canvas& canvas, Point start, Side side) {
    paint_slab(canvas, {start.x, start.y, 3, 1}, side);
    return start + Point{3, 0};
}

}  // namespace millstack::tui
