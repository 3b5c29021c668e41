#include "tui/board/morris/marks.hpp"

#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

/// A box's nine parts, in reading order.
void paint_box(Canvas& canvas, Rect area, std::u32string_view parts, Role role) {
    const auto third = [](int place, int first, int last) {
        return place == first ? 0 : place < last ? 1 : 2;
    };
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) {
            const char32_t glyph =
                parts[3 * third(y, area.y, area.bottom()) + third(x, area.x, area.right())];
            if (glyph != U' ') canvas.tint({x, y}, glyph, role);
        }
    }
}

}  // namespace

void MorrisMarks::patch(Spot point) {
    const Rect area = layout_.ring_outside(point).bounds();
    canvas_.fill(area, canvas_.look().colour ? U' ' : U'░', Role::Lit);
}

void MorrisMarks::band(const morris::Line& line, Role role) {
    if (!canvas_.look().has_fine_shapes()) {
        for (const Spot point : line) patch(point);
        return;
    }
    const Point half = layout_.place_of(line[1]) - layout_.place_of(line[0]);
    Oval body = layout_.ring_outside(line[1]);
    body.squareness = 40;  // As good as a rectangle.
    if (half.x != 0) body.half_width = std::abs(half.x);
    if (half.y != 0) body.half_height = std::abs(half.y);
    fill_oval(canvas_, body, role);
    for (const Spot end : {line.front(), line.back()}) fill_oval(canvas_, layout_.ring_outside(end), role);
}

void MorrisMarks::line(const morris::Line& line, std::u32string_view glyphs, Role role) {
    const Point first = layout_.place_of(line.front());
    const Point last = layout_.place_of(line.back());
    const Rect cells{std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x) + 1,
                     std::abs(last.y - first.y) + 1};
    canvas_.tint_all(cells, glyphs[first.y == last.y ? 0 : 1], role);
}

void MorrisMarks::arrow(Spot from, Spot to, Role role, Route::Stroke stroke) {
    // A solid arrow points at a ring, and a dotted one at a bare stone.
    const Rect goal = stroke == Route::Stroke::Solid ? layout_.ring_outside(to).bounds()
                                                     : bounds_of(layout_.stone(to), canvas_.look());
    const Point start = layout_.place_of(from);
    const Point end = layout_.place_of(to);
    (are_joined(from, to) ? Route{start, end} : Route::flight(start, end)).paint(canvas_, goal, role, stroke);
}

void MorrisMarks::heading(Spot from, Spot to, Role role) {
    const Point start = layout_.place_of(from);
    const Point way = layout_.place_of(to) - start;
    const Size stone = bounds_of(layout_.stone(from), canvas_.look()).size();
    const bool arrow_shows = std::abs(way.x) > stone.width + 3 || std::abs(way.y) > stone.height + 1;
    if (arrow_shows) return;
    if (way.y == 0) {
        const int reach = std::max(stone.width / 2, 1);
        return canvas_.put(start + Point{way.x > 0 ? reach : -reach, 0}, way.x > 0 ? U'►' : U'◄', role);
    }
    const int reach = std::max(stone.height / 2, 1);
    canvas_.write(start + Point{-1, way.y > 0 ? reach : -reach}, way.y > 0 ? " ▼ " : " ▲ ", role);
}

void MorrisMarks::cross(Spot point) {
    const Point place = layout_.place_of(point);
    if (canvas_.look().has_shapes()) fill_oval(canvas_, layout_.stone(point), Role::Lit);
    canvas_.write(place - Point{1, 0}, " × ", Role::Lit);
}

void MorrisMarks::dot(Spot point) {
    const Point place = layout_.place_of(point);
    const double radius = layout_.stone(point).half_height;
    if (!canvas_.look().has_shapes() || radius < 2) {
        canvas_.tint(place - Point{1, 0}, "▐ ▌", Role::Option);
        canvas_.put(place, U'●', Role::Option);
    } else {
        fill_oval(canvas_, circle(place, 0.45 * radius), Role::Option);
    }
}

void MorrisMarks::ring(Spot point, Ring kind) {
    struct Style {
        Role role;
        std::u32string_view box;
    };
    constexpr std::array<Style, 4> styles{{{Role::Focus, U"█▀██ ██▄█"},
                                           {Role::Bright, U"╔═╗║ ║╚═╝"},
                                           {Role::Option, U"┌─┐│ │└─┘"},
                                           {Role::Wrong, U"···· ····"}}};
    const auto [role, box] = styles[static_cast<int>(kind)];
    const Oval outside = layout_.ring_outside(point);
    if (canvas_.look().has_shapes()) return fill_ring(canvas_, outside, layout_.ring_inside(point), role);
    paint_box(canvas_, outside.bounds(), box, role);
}

void MorrisMarks::tag(Spot point, std::string_view text, Role role, bool has_stone) {
    const Point place = layout_.place_of(point) + Point{0, has_stone ? 1 : 0};
    // On a stone it has an odd width, as the stone has.
    const Rect row = around(place, {width_of(text) | (has_stone ? 1 : 0), 1});
    canvas_.fill(row, U' ', role);
    canvas_.write_left(row, text, role);
}

void MorrisMarks::sights(Spot point, Role role) {
    const Rect area = layout_.ring_outside(point).bounds();
    const bool ascii = canvas_.look().ascii();
    paint_box(canvas_, area, ascii ? U"\\ /   / \\" : U"┏ ┓   ┗ ┛", role);
    if (ascii || area.height <= 3) return;
    for (const int y : {area.y, area.bottom()}) {
        for (const int x : {area.x + 1, area.x + 2, area.right() - 2, area.right() - 1})
            canvas_.tint({x, y}, U'━', role);
    }
    if (area.height <= 5) return;
    for (const int y : {area.y + 1, area.bottom() - 1}) {
        for (const int x : {area.x, area.right()}) canvas_.tint({x, y}, U'┃', role);
    }
}

}  // namespace millstack::tui
