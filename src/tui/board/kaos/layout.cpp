#include "tui/board/kaos/layout.hpp"

namespace millstack::tui {
namespace {

/// A piece, a square, the lanes and the rows of a hand; and the size of the board that they make.
constexpr std::array<KaosScale, 13> kaos_scales{{
    {{7, 1}, {11, 5}, 0, 1},    // 37x17
    {{7, 1}, {12, 5}, 0, 1},    // 40x17
    {{9, 1}, {15, 5}, 0, 1},    // 49x17
    {{9, 1}, {15, 5}, 1, 1},    // 49x19
    {{9, 1}, {15, 6}, 1, 1},    // 49x22
    {{9, 1}, {17, 6}, 1, 1},    // 55x22
    {{11, 1}, {21, 7}, 1, 1},   // 67x25
    {{13, 1}, {25, 8}, 1, 1},   // 79x28
    {{13, 2}, {23, 10}, 1, 1},  // 73x34
    {{15, 2}, {29, 10}, 1, 1},  // 91x34
    {{15, 2}, {29, 11}, 1, 1},  // 91x37
    {{17, 2}, {35, 12}, 1, 3},  // 109x44
    {{25, 3}, {45, 16}, 1, 3},  // 139x56
}};

}  // namespace

KaosLayout::KaosLayout(Rect area) : area_(area), scale_(largest_within(kaos_scales, area.size())) {}

Size KaosLayout::size_within(Size room) {
    return largest_within(kaos_scales, room).size();
}

Rect KaosLayout::square(Spot spot) const {
    const Size size = scale_.square;
    return {grid().x + 1 + kaos::column_of(spot) * (size.width + 1),
            grid().y + kaos::row_of(spot) * size.height, size.width, size.height};
}

Rect KaosLayout::hand(Side side) const {
    const int rows = scale_.hand_rows;
    return side == Side::X ? area_.top_rows(rows) : area_.without_top(area_.height - rows);
}

Rect KaosLayout::slot(Spot spot, int level, int height) const {
    const Rect inside = square(spot);
    const Size piece = scale_.piece;
    const bool sinks = std::max(height, level + 1) * piece.height >= inside.height;
    const int floor = inside.bottom() + (sinks ? 1 : 0);
    return {inside.centred(piece).x, floor - (level + 1) * piece.height, piece.width, piece.height};
}

int KaosLayout::channel(Rect from, Direction direction) const {
    const int spare = scale_.square.width - scale_.piece.width;
    const int clearance = std::clamp(spare / 2 - 1, 2, 4);
    switch (direction) {
        case Direction::Up: return from.x - clearance;
        case Direction::Down: return from.right() + clearance;
        case Direction::Left: return from.x - spare / 2 - 1;
        case Direction::Right: break;
    }
    return from.right() + (spare + 1) / 2 + 1;
}

int KaosLayout::lane(Side side) const {
    return side == Side::X ? grid().y - 1 : grid().bottom() + 1;
}

int KaosLayout::top_of_square(Rect slot) const {
    return slot.y - (slot.y - grid().y) % scale_.square.height;
}

Size KaosLayout::piece_in_flight(Point at) const {
    if (!grid().contains(at)) return {3, 1};
    const int pitch = scale_.square.width + 1;
    const int off_centre = std::abs((at.x - grid().x) % pitch - pitch / 2);
    const Size whole = scale_.piece;
    const int edge_on = whole.height == 1 ? 3 : 5;
    const int beyond_stack = std::max(off_centre - whole.width / 2 + 1, 0);
    return {std::max(whole.width - 4 * beyond_stack, edge_on), whole.height};
}

Route KaosLayout::way_between(Rect from, Direction direction, Rect to) const {
    // Only a piece that goes up is free to set off the way that it is dealt.
    Point clear = from.centre();
    if (direction == Direction::Up) clear.y = std::min(clear.y, top_of_square(from) + 1);
    return {from.centre(), clear, {channel(from, direction), to.centre().y}, to.centre()};
}

Route KaosLayout::way_home(Rect from, Direction direction, Side owner, Point place) const {
    const bool straight_up = direction == Direction::Up && top_of_square(from) == grid().y;
    const int x = straight_up ? from.centre().x : channel(from, direction);
    const Direction away_from_hand = owner == Side::X ? Direction::Down : Direction::Up;
    if (direction != away_from_hand) return {from.centre(), {x, lane(owner)}, place};
    const int gutter = x <= area_.centre().x ? area_.x : area_.right();
    return {from.centre(), {x, lane(opponent(owner))}, {gutter, lane(owner)}, place};
}

}  // namespace millstack::tui
