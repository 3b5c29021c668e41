#include <array>

#include "diagrams/panel.hpp"
#include "millstack/support/text.hpp"

namespace millstack::diagrams {
namespace {

constexpr double square_size = 90;

Point centre_of_square(Spot square) {
    return {(kaos::column_of(square) - 1) * square_size, (kaos::row_of(square) - 1) * square_size};
}

/// The stack is seen from the side.
void draw_stack(Stack stack, Point square, Style style, Svg& svg) {
    constexpr Point piece{42, 13};
    for (int level = 0; level < stack.height(); ++level) {
        const Side owner = stack.at(level);
        const Point centre = square + Point{0, 26 - level * (piece.y + 1.5)};
        svg.rectangle(centre, piece, {.fill = style.piece(owner)}, piece.y / 2);
        svg.text(centre, style.initial(owner), {11.5, true, style.lettering(owner)});
    }
}

/// Numbered arrows across the square's sides show the order in which its pieces are dealt.
void draw_deals(const event::Toppled& topple, Svg& svg) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};  // In the order of Direction.
    int number = 0;
    for (const Direction direction : kaos::deal_order(topple.mover)) {
        const Point along = steps[static_cast<int>(direction)];
        const Point across = Point{-along.y, along.x} * 9;
        const Point centre = centre_of_square(topple.at) + along * (square_size / 2 - 1);
        const Point tail = centre - along * 7;
        const Point neck = centre + along * 4;
        svg.polygon(
            std::array{tail + across, neck + across, centre + along * 13, neck - across, tail - across},
            {.fill = Ink::White, .width = 1.5});
        svg.text(centre, std::to_string(++number), {12, true});
    }
}

}  // namespace

void draw(const kaos::Position& /*game*/, const Panel& panel, Style style, Svg& svg) {
    constexpr Point square{square_size, square_size};
    for (const auto& placed : events_of<event::Placed>(panel.marks))
        svg.rectangle(centre_of_square(placed.to), square, {.fill = Ink::Grey});
    const auto topples = events_of<event::Toppled>(panel.marks);
    for (const auto& topple : topples)
        svg.rectangle(centre_of_square(topple.at), square, {.fill = Ink::Grey, .width = 3.5});

    for (int index = 0; index < kaos::square_count; ++index) {
        const Spot spot = spot_at(index);
        const Point centre = centre_of_square(spot);
        svg.rectangle(centre, square, {});
        svg.text(centre - Point{35, 33}, kaos::Position::game().name_of(spot));
        draw_stack(panel.board.at(spot), centre, style, svg);
    }
    for (const auto& topple : topples) draw_deals(topple, svg);

    // X sits above the board, and O below it.
    for (const Side side : both_sides) {
        svg.text({0, side == Side::X ? -159.0 : 159.0},
                 fmt::format("{} has {} in hand", style.name(side), panel.board.hands[side]));
    }
}

}  // namespace millstack::diagrams
