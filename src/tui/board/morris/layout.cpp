#include "tui/board/morris/layout.hpp"

namespace millstack::tui {
namespace {

/// Each row is a MorrisScale. Its comment gives the size of the whole board.
constexpr std::array<MorrisScale, 11> morris_scales{{
    {{5, 2}, {2, 0}, 0.5, 1.5, 1},     // 39x14
    {{5, 2}, {2, 1}, 0.75, 2, 1.1},    // 39x16
    {{6, 2}, {3, 1}, 0.75, 2, 1.1},    // 47x16
    {{7, 3}, {3, 1}, 1.25, 2.5, 1.5},  // 53x22
    {{8, 3}, {4, 1}, 1.25, 2.5, 1.5},  // 61x22
    {{9, 4}, {4, 1}, 1.25, 2.5, 1.5},  // 67x28
    {{9, 4}, {5, 2}, 1.5, 3, 2.1},     // 69x30
    {{11, 5}, {5, 2}, 1.9, 3.8, 2.5},  // 81x36
    {{13, 6}, {7, 3}, 2.4, 4.8, 3.1},  // 97x44
    {{15, 7}, {7, 3}, 2.8, 5.6, 3.5},  // 109x50
    {{19, 9}, {9, 4}, 3.7, 7.4, 4.5},  // 137x64
}};

}  // namespace

Point morris_grid_of(Spot point, BoardStyle style) {
    constexpr int middle = morris::grid_size / 2;
    const int letter = morris::row_of(point) - middle;
    const int digit = morris::column_of(point) - middle;
    return style == BoardStyle::Handout ? Point{digit, letter} : Point{letter, -digit};
}

MorrisLayout::MorrisLayout(Rect area, BoardStyle style)
    : area_(area), style_(style), scale_(largest_within(morris_scales, area.size())) {}

Size MorrisLayout::size_within(Size room) {
    return largest_within(morris_scales, room).size();
}

Rect MorrisLayout::surface() const {
    const Rect inside = area_.inset(2, 0);
    return style_ == BoardStyle::Handout ? inside.without_top(1) : inside.top_rows(inside.height - 1);
}

Point MorrisLayout::place_of(Spot point) const {
    const Point grid = morris_grid_of(point, style_);
    return surface().centre() + Point{grid.x * scale_.pitch.width, grid.y * scale_.pitch.height};
}

std::array<Point, 2> MorrisLayout::name_places(Spot point) const {
    const Point place = place_of(point);
    const Point at_left{area_.x, place.y};
    if (style_ == BoardStyle::Handout) return {at_left, Point{place.x, area_.y}};
    return {Point{place.x, area_.bottom()}, at_left};
}

Oval MorrisLayout::stone(Spot point) const {
    Oval outline = circle(place_of(point), scale_.stone);
    outline.half_width = scale_.stone_width;
    return outline;
}

Oval MorrisLayout::ring_outside(Spot point) const {
    Oval outline = circle(place_of(point), scale_.ring);
    // A ring that can't be much higher than its stone is wider instead.
    outline.half_width =
        std::min(std::max(outline.half_width, stone(point).half_width + 1), scale_.margin.width + 0.5);
    outline.squareness = 2.2;
    return outline;
}

Oval MorrisLayout::ring_inside(Spot point) const {
    Oval outline = stone(point);
    outline.half_height = std::min(outline.half_height, scale_.ring - 0.5);
    outline.half_width = std::min(outline.half_width, ring_outside(point).half_width - 1);
    return outline;
}

}  // namespace millstack::tui
