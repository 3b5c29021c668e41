#include "tui/board/morris/marks.hpp"

#include "millstack/support/unicode.hpp"
#include "tui/draw/pieces.hpp"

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
            if (glyph != U' ') canvas.overlay({x, y}, glyph, role);
        }
    }
}

}  // namespace

void MorrisMarks::patch(Spot point) {
    const Rect area = layout_.ring_outside(point).bounds();
    canvas_.fill(area, canvas_.mode().colour ? U' ' : U'░', Role::Lit);
}

void MorrisMarks::band(const morris::Line& line, Role role) {
    if (!canvas_.mode().has_fine_shapes()) {
        for (const Spot point : line) patch(point);
        return;
    }
    const Point half = layout_.place_of(line[1]) - layout_.place_of(line[0]);
    Oval body = layout_.ring_outside(line[1]);
    if (morris::is_diagonal(line[0], line[1])) {
        // A ring is swept from one end to the other.
        const FinePoint middle{body.x, body.y};
        for (int step = -std::abs(half.x); step <= std::abs(half.x); ++step) {
            body.x = middle.x + 1.0 * step * half.x / std::abs(half.x);
            body.y = middle.y + 1.0 * step * half.y / std::abs(half.x);
            fill_oval(canvas_, body, role);
        }
        return;
    }
    body.squareness = 40;  // As good as a rectangle.
    if (half.x != 0) body.half_width = std::abs(half.x);
    if (half.y != 0) body.half_height = std::abs(half.y);
    fill_oval(canvas_, body, role);
    for (const Spot end : {line.front(), line.back()}) fill_oval(canvas_, layout_.ring_outside(end), role);
}

void MorrisMarks::link(Spot one, Spot other, std::optional<Side> mill) {
    const Point first = layout_.place_of(one);
    const Point last = layout_.place_of(other);
    const Role role = mill ? piece_of(*mill) : Role::Line;
    if (morris::is_diagonal(one, other)) {
        paint_diagonal(canvas_, first, last, role, mill ? Weight::Heavy : Weight::Light);
    } else {
        const Rect cells{std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x) + 1,
                         std::abs(last.y - first.y) + 1};
        const std::u32string_view glyphs = mill ? U"═║" : U"━┃";
        canvas_.overlay_all(cells, glyphs[first.y == last.y ? 0 : 1], role);
    }
    for (const Point end : {first, last})
        canvas_.overlay(end, canvas_.mode().ascii() ? U'+' : U'●', Role::Line);
}

void MorrisMarks::arrow(Spot from, Spot to, Role role, Stroke stroke) {
    // A solid arrow points at a ring, and a dotted one at a bare stone.
    const Rect goal = stroke == Stroke::Solid ? layout_.ring_outside(to).bounds()
                                              : bounds_of(layout_.stone(to), canvas_.mode());
    paint_arrow(canvas_, layout_.place_of(from), layout_.place_of(to), goal, role, stroke);
}

void MorrisMarks::heading(Spot from, Spot to, Role role) {
    const Point start = layout_.place_of(from);
    const Point way = layout_.place_of(to) - start;
    const Size stone = bounds_of(layout_.stone(from), canvas_.mode()).size();
    const bool arrow_shows = std::abs(way.x) > stone.width + 3 || std::abs(way.y) > stone.height + 1;
    if (arrow_shows) return;
    if (way.y == 0) {
        const int reach = std::max(stone.width / 2, 1);
        return canvas_.put(start + Point{way.x > 0 ? reach : -reach, 0}, way.x > 0 ? U'►' : U'◄', role);
    }
    const int reach = std::max(stone.height / 2, 1);
    canvas_.write(start + Point{-1, way.y > 0 ? reach : -reach},
                  to_utf8(std::u32string{U' ', arrowhead_towards(way), U' '}), role);
}

void MorrisMarks::way_out(Spot from, Spot to) {
    const Point start = layout_.place_of(from);
    const Point way = layout_.place_of(to) - start;
    const Size stone = bounds_of(layout_.stone(from), canvas_.mode()).size();
    // It stays clear of the cursor's ring, and of the point that it leads to.
    const Size ring = layout_.ring_outside(from).bounds().size();
    const int across = std::min(ring.width / 2 + 1, std::abs(way.x) - 1);
    const int down = std::min(ring.height / 2 + 1, std::abs(way.y) - 1);
    if (way.x != 0 && way.y != 0) {
        canvas_.put(start + Point{way.x * down / std::abs(way.y), way.y > 0 ? down : -down},
                    arrowhead_towards(way), Role::Option, Role::Surface);
    } else if (way.y == 0) {
        const int sign = way.x > 0 ? 1 : -1;
        canvas_.overlay(start + Point{sign * across, 0}, sign > 0 ? U'►' : U'◄', Role::Option);
        for (int step = stone.width / 2 + 1; step < across; ++step)
            canvas_.overlay(start + Point{sign * step, 0}, U'━', Role::Option);
    } else {
        canvas_.put(start + Point{0, way.y > 0 ? down : -down}, way.y > 0 ? U'▼' : U'▲', Role::Option,
                    Role::Surface);
    }
}

void MorrisMarks::bridge(Spot one, Spot other, Role role) {
    const Point way = layout_.place_of(other) - layout_.place_of(one);
    if (way.x != 0) return;
    const auto [upper, lower] = way.y > 0 ? std::pair(one, other) : std::pair(other, one);
    const Rect above = bounds_of(layout_.stone(upper), canvas_.mode());
    const Rect below = bounds_of(layout_.stone(lower), canvas_.mode());
    if (above.bottom() + 1 < below.y) return;
    // A cell has only two colours, so the line takes the place of the surface in the stones' rims.
    const auto covered = [&](Role old) { return old == Role::Surface || old == Role::Lit ? role : old; };
    for (const int y : {above.bottom(), below.y}) {
        const Point rim{above.centre().x, y};
        const Cell cell = canvas_.at(rim);
        if (canvas_.mode().has_shapes() && above.bottom() < below.y) {
            const bool is_one_colour = covered(cell.role) == covered(cell.background);
            canvas_.put(rim, is_one_colour ? U' ' : cell.glyph, covered(cell.role), covered(cell.background));
        } else {
            canvas_.put(rim, U'┃', role, Role::Surface);
        }
    }
}

void MorrisMarks::sparks(Spot point, Role role) {
    const Oval stone = layout_.stone(point);
    const int rows = std::max(static_cast<int>(stone.half_height * 0.7), 1);
    for (const int dy : {-rows, rows}) {
        for (const int dx : {-2 * rows, 2 * rows}) {
            const Point at = stone.middle() + Point{dx, dy};
            if (layout_.surface().contains(at)) canvas_.overlay(at, U'•', role);
        }
    }
}

void MorrisMarks::dot(Spot point) {
    const Point place = layout_.place_of(point);
    const double radius = layout_.stone(point).half_height;
    if (!canvas_.mode().has_shapes() || radius < 2) {
        canvas_.overlay(place - Point{1, 0}, "▐ ▌", Role::Option);
        canvas_.put(place, U'●', Role::Option);
    } else {
        fill_oval(canvas_, circle(place, 0.45 * radius), Role::Option);
    }
}

void MorrisMarks::ring(Spot point, Ring kind, std::optional<Side> stone) {
    struct Style {
        Role role;
        std::u32string_view box;
    };
    constexpr std::array<Style, 4> styles{{{Role::Focus, U"█▀██ ██▄█"},
                                           {Role::Bright, U"╔═╗║ ║╚═╝"},
                                           {Role::Option, U"┌─┐│ │└─┘"},
                                           {Role::Wrong, U"···· ····"}}};
    const auto [role, box] = styles[static_cast<int>(kind)];
    Oval outside = layout_.ring_outside(point);
    Oval inside = layout_.ring_inside(point);
    for (Oval* edge : {&outside, &inside}) {
        if (stone) edge->squareness = std::max(edge->squareness, stone_squareness(*stone, canvas_.mode()));
    }
    if (canvas_.mode().has_shapes()) return fill_ring(canvas_, outside, inside, role);
    paint_box(canvas_, outside.bounds(), box, role);
}

void MorrisMarks::tag(Spot point, std::string_view text, Role role, bool has_stone) {
    const Point place = layout_.place_of(point) + Point{0, has_stone ? 1 : 0};
    // On a stone it has an odd width, as the stone has.
    const Rect row = around(place, {width_of(text) | (has_stone ? 1 : 0), 1});
    canvas_.fill(row, U' ', role);
    canvas_.write_left(row, text, role);
}

void MorrisMarks::crosshairs(Spot point, Role role) {
    const Rect area = layout_.ring_outside(point).bounds();
    const bool ascii = canvas_.mode().ascii();
    paint_box(canvas_, area, ascii ? U"\\ /   / \\" : U"┏ ┓   ┗ ┛", role);
    if (!canvas_.mode().has_fine_shapes() || area.height <= 3) return;
    for (const int y : {area.y, area.bottom()}) {
        for (const int x : {area.x + 1, area.x + 2, area.right() - 2, area.right() - 1})
            canvas_.overlay({x, y}, U'━', role);
    }
    if (area.height <= 5) return;
    for (const int y : {area.y + 1, area.bottom() - 1}) {
        for (const int x : {area.x, area.right()}) canvas_.overlay({x, y}, U'┃', role);
    }
}

}  // namespace millstack::tui
