#include "tui/draw/pieces.hpp"

#include <cmath>

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// A filled ghost needs dim colours, which a terminal without the fine blocks also lacks.
bool is_outlined(Piece piece, RenderMode mode) {
    return !(piece.ghost ? mode.has_fine_shapes() : mode.has_shapes());
}

double squareness_of(Side owner) {
    return owner == Side::X ? 30 : 2.8;
}

void shape_thin_chip(Canvas& canvas, Rect row, Piece piece) {
    canvas.overlay_all(row, U'▇', piece.fill());
    if (piece.owner == Side::X) return;
    for (const int x : {row.x, row.right()}) canvas.overlay({x, row.y}, U'▅', piece.fill());
}

/// A chip of several rows has a highlight on its top row.
void shape_thick_chip(Canvas& canvas, Rect area, Piece piece) {
    constexpr double gap = 0.25;
    const auto [x, y] = area.fine_centre();
    fill_oval(canvas, {x, y + gap / 2, area.width / 2.0, (area.height - gap) / 2, squareness_of(piece.owner)},
              piece.fill());
    if (piece.ghost) return;
    const auto lit = [&](Role role) { return role == piece.fill() ? sheen_of(piece.owner) : role; };
    for (Point point{area.x, area.y}; point.x <= area.right(); ++point.x) {
        if (!canvas.whole().contains(point)) continue;
        const Cell cell = canvas.at(point);
        canvas.put(point, cell.glyph, lit(cell.role), lit(cell.background));
    }
}

/// A large stone has a rim.
void shape_stone(Canvas& canvas, Oval outline, Piece piece) {
    if (!canvas.mode().has_fine_shapes()) {
        // Round the height down to half rows. Otherwise the coarse blocks would draw a diamond.
        outline.half_height = std::max(std::floor(2 * outline.half_height) / 2, 0.5);
        outline.squareness = 2.4;
    }
    outline.squareness = std::max(outline.squareness, stone_squareness(piece.owner, canvas.mode()));
    if (outline.half_height > 2 && !piece.ghost && canvas.mode().has_fine_shapes()) {
        fill_oval(canvas, outline, sheen_of(piece.owner));
        outline.half_width -= 1.1;
        outline.half_height -= 0.55;
    }
    fill_oval(canvas, outline, piece.fill());
}

void outline_chip(Canvas& canvas, Rect area, Piece piece) {
    const std::u32string_view ends = piece.ghost ? U"::" : piece.owner == Side::X ? U"[]" : U"()";
    if (piece.ghost && area.width <= 3) return canvas.fill(area, U' ', piece.fill());
    const char32_t base = piece.ghost ? U'.' : U'_';
    for (int number = 0; number < area.height; ++number) {
        const Rect row = area.row(number);
        if (number == 0 && area.height > 1) {
            canvas.overlay_all(row.inset(1, 0), base, piece.fill());
            continue;
        }
        canvas.fill(row, number + 1 == area.height ? base : U' ', piece.fill());
        canvas.put({row.x, row.y}, ends[0], piece.fill());
        canvas.put({row.right(), row.y}, ends[1], piece.fill());
    }
}

///   .---.
///  /     \   It widens by a cell on each side, with each row towards the middle.
/// (   X   )
void outline_stone(Canvas& canvas, Rect area, Piece piece) {
    const int middle = area.height / 2;
    for (int number = 0; number < area.height; ++number) {
        const int out = std::abs(number - middle);
        const Rect row = area.row(number).inset(out, 0);
        const bool rim = out == middle && out > 0;
        const bool upper = number < middle;
        std::u32string_view ends = out == 0 ? U"()" : upper ? U"/\\" : U"\\/";
        if (rim) ends = upper ? U".." : U"''";
        if (piece.ghost && !rim) ends = U"::";

        if (rim) {
            canvas.overlay_all(row.inset(1, 0), U'-', piece.fill());
        } else {
            canvas.fill(row.inset(1, 0), U' ', piece.fill());
        }
        canvas.overlay({row.x, row.y}, ends[0], piece.fill());
        canvas.overlay({row.right(), row.y}, ends[1], piece.fill());
    }
}

}  // namespace

void paint_chip(Canvas& canvas, Rect area, Piece piece) {
    if (is_outlined(piece, canvas.mode())) {
        outline_chip(canvas, area, piece);
    } else if (area.width <= 3) {
        canvas.fill(area, U' ', piece.fill());
    } else if (area.height == 1) {
        shape_thin_chip(canvas, area, piece);
    } else {
        shape_thick_chip(canvas, area, piece);
    }
    canvas.put(area.centre(), piece.sign(canvas.sides()), piece.fill());
}

void paint_flying_chip(Canvas& canvas, FinePoint centre, Size size, Side owner) {
    if (!canvas.mode().has_shapes()) return paint_chip(canvas, around(centre.cell(), size), {owner});
    const double half_height = std::max(size.height / 2.0 - 0.15, 0.5);
    fill_oval(canvas, {centre.x, centre.y, size.width / 2.0, half_height, squareness_of(owner)},
              sheen_of(owner));
    canvas.put(centre.cell(), Piece{owner}.sign(canvas.sides()), sheen_of(owner));
}

Rect bounds_of(const Oval& stone, RenderMode mode) {
    const Size size = stone.bounds().size();
    // An outline can't begin in the middle of a row, so a stone of two rows is drawn in one.
    const bool flat = !mode.has_shapes() && stone.half_height <= 1;
    return around(stone.middle(), {std::max(size.width, 3), flat ? 1 : size.height});
}

double stone_squareness(Side owner, RenderMode mode) {
    return mode.square_x && owner == Side::X ? squareness_of(owner) : 2;
}

void paint_stone(Canvas& canvas, const Oval& outline, Piece piece) {
    if (is_outlined(piece, canvas.mode())) {
        outline_stone(canvas, bounds_of(outline, canvas.mode()), piece);
    } else {
        shape_stone(canvas, outline, piece);
    }
    canvas.put(outline.middle(), piece.sign(canvas.sides()), piece.fill());
}

Point paint_badge(Canvas& canvas, Point start, Side side) {
    paint_chip(canvas, {start.x, start.y, 3, 1}, {side});
    return start + Point{3, 0};
}

}  // namespace millstack::tui
