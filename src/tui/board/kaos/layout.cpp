#include "tui/board/kaos/layout.hpp"

#include "tui/board/board_view.hpp"

namespace millstack::tui {
namespace {

constexpr std::array<KaosScale, 13> kaos_scales{{
    {{7, 1}, {11, 5}, 0, 1},
    {{7, 1}, {12, 5}, 0, 1},
    {{9, 1}, {15, 5}, 0, 1},
    {{9, 1}, {15, 5}, 1, 1},
    {{9, 1}, {15, 6}, 1, 1},
    {{9, 1}, {17, 6}, 1, 1},
    {{11, 1}, {21, 7}, 1, 1},
    {{13, 1}, {25, 8}, 1, 1},
    {{13, 2}, {23, 10}, 1, 1},
    {{15, 2}, {29, 10}, 1, 1},
    {{15, 2}, {29, 11}, 1, 1},
    {{17, 2}, {35, 12}, 1, 3},
    {{25, 3}, {45, 16}, 1, 3},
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

Route KaosLayout::way_between(Rect from, Direction direction, Rect to) const {
    return {from.centre(), {channel(from, direction), to.centre().y}, to.centre()};
}

Route KaosLayout::way_home(Rect from, Direction direction, Side owner, Point place) const {
    const int x = channel(from, direction);
    const Direction away_from_hand = owner == Side::X ? Direction::Down : Direction::Up;
    if (direction != away_from_hand) return {from.centre(), {x, lane(owner)}, place};
    const int gutter = x <= area_.centre().x ? area_.x : area_.right();
    return {from.centre(), {x, lane(opponent(owner))}, {gutter, lane(owner)}, place};
}

}  // namespace millstack::tui
