#include "tui/board/kaos/layout.hpp"

#include "millstack/rules/kaos/board.hpp"

namespace millstack::tui {

KaosLayout::Scale KaosLayout::Scale::within(Size room) {
    constexpr Size least_square{11, 5};
    constexpr int tallest_square = 18;
    constexpr Size room_for_tall_hands{109, 44};

    const int hand_rows = room.holds(room_for_tall_hands) ? 3 : 1;
    const int rows = room.height - 2 * hand_rows;
    const int widest = std::max((room.width - 1) / kaos::side_length - 1, least_square.width);
    // A square is two to three times as many cells wide as high, which looks square or a little wider.
    const int height = std::clamp(rows / kaos::side_length, least_square.height,
                                  std::clamp(widest / 2, least_square.height + 1, tallest_square));
    const int width = std::min(widest, (3 * height) | 1);
    const int thickness = height >= 13 ? 3 : height >= 8 ? 2 : 1;
    return {.piece = {std::max(width / 2, 7) | 1, thickness},
            .square = {width, height},
            .lane = rows - kaos::side_length * height >= 2 ? 1 : 0,
            .hand_rows = hand_rows};
}

Size KaosLayout::Scale::size() const {
    return {kaos::side_length * (square.width + 1) + 1,
            kaos::side_length * square.height + 2 * (lane + hand_rows)};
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

/// How far right of the square's centre a piece of a leaning stack lies.
int KaosLayout::lean(int level) const {
    constexpr std::array shares{-0.45, -0.1, 0.5, 0.75, 0.3};
    const int spare = (scale_.square.width - scale_.piece.width) / 2;
    return static_cast<int>(std::lround(shares.at(level) * spare));
}

Rect KaosLayout::slot(Spot spot, int level, int height) const {
    const Rect inside = square(spot);
    const int thickness = scale_.piece.height;
    const int pieces = std::max(height, level + 1);
    const int spare_rows = inside.height - 1 - pieces;  // If every piece were one row thick.
    const int thick_pieces = thickness == 1 ? 0 : spare_rows / (thickness - 1);
    const auto rows_below = [&](int count) {
        return count + std::min(count, thick_pieces) * (thickness - 1);
    };

    const int floor = inside.bottom() + (spare_rows < 0 ? 1 : 0);
    const int x = inside.centred(scale_.piece).x + (pieces >= kaos::full_height - 1 ? lean(level) : 0);
    return {x, floor - rows_below(level + 1), scale_.piece.width, rows_below(level + 1) - rows_below(level)};
}

Arc KaosLayout::arc(Spot spot, Rect from, Direction direction, Rect goal) const {
    const Rect inside = square(spot);
    const FinePoint start = from.fine_centre();
    const FinePoint to = goal.fine_centre();
    const double lift = 0.5 * inside.height;
    if (direction == Direction::Left || direction == Direction::Right) {
        const double top = std::max(std::min(start.y, to.y) - lift, inside.y - 1.0);
        return {{start, {std::lerp(start.x, to.x, 0.25), top}, {std::lerp(start.x, to.x, 0.85), top}, to}};
    }
    // A piece that goes up or down swings out to the side, to pass the stacks.
    const double side = inside.fine_centre().x + (direction == Direction::Up ? -0.68 : 0.62) * inside.width;
    return {{start, {side, start.y - lift / 3}, {side, to.y - lift / 2}, to}};
}

Rect KaosLayout::beyond(Direction edge) const {
    const Rect board = area_.inset(0, scale_.hand_rows);
    switch (edge) {
        case Direction::Up: return board.row(-1);
        case Direction::Down: return board.row(board.height);
        case Direction::Left: return {board.x - 1, board.y, 1, board.height};
        case Direction::Right: break;
    }
    return {board.right() + 1, board.y, 1, board.height};
}

Arc KaosLayout::arc_off_board(Spot spot, Rect from, Direction edge) const {
    const FinePoint start = from.fine_centre();
    // A piece that goes down passes its own stack on the right.
    const Point aim{edge == Direction::Down ? square(spot).right() : from.centre().x, from.centre().y};
    const Point last = beyond(edge).clamped(aim);
    const FinePoint end{1.0 * last.x, 1.0 * last.y};
    return {{start, {end.x, start.y}, {end.x, start.y}, end}};
}

Arc KaosLayout::toss(FinePoint from, FinePoint to) const {
    // The arc bends towards the middle row, so that it never runs along a hand.
    const double middle = area_.fine_centre().y;
    const double bend = std::min(std::abs(middle - to.y), 0.6 * scale_.square.height);
    const double approach = to.y + (to.y < middle ? bend : -bend);
    return {{from, {std::lerp(from.x, to.x, 0.5), from.y}, {to.x, approach}, to}};
}

}  // namespace millstack::tui
