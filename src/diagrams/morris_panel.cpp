#include <cmath>

#include "diagrams/panel.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::diagrams {
namespace {

constexpr double pitch = 39;
constexpr double stone_radius = 11.5;
constexpr double ring_radius = 15;

/// `letter` and `digit` are the two parts of a point's name, counted from 0.
Point place_on_grid(double letter, double digit, Style style) {
    const Point handout = Point{digit - 3, letter - 3} * pitch;
    return style.is_club ? Point{handout.y, -handout.x} : handout;
}

Point place_of(Spot point, Style style) {
    return place_on_grid(morris::row_of(point), morris::column_of(point), style);
}

void draw_grid(const morris::Position& game, Style style, Svg& svg) {
    for (const auto& [from, to] : game.facts_of(game.board_state()).links)
        svg.line(place_of(from, style), place_of(to, style), {});
    morris::for_each_point(game.board().points(), [&](Spot point) {
        svg.circle(place_of(point, style), 2.2, {.fill = Ink::Black});
    });
    constexpr double margin = -0.65;
    for (int rank = 0; rank < morris::grid_size; ++rank) {
        svg.text(place_on_grid(rank, margin, style), std::string(1, static_cast<char>('a' + rank)));
        svg.text(place_on_grid(margin, rank, style), std::to_string(rank + 1));
    }
}

/// Where a piece has been.
void draw_ghost(Point centre, Svg& svg) {
    svg.circle(centre, stone_radius, {.fill = Ink::White, .dashed = true});
}

void draw_slide(Point from, Point to, Svg& svg) {
    draw_ghost(from, svg);
    const Point along = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
    svg.arrow(from, to - along * ring_radius, 3);
}

void draw_capture(Point centre, Svg& svg) {
    draw_ghost(centre, svg);
    // A cross would be taken for an X, so the piece is struck through once.
    svg.line(centre + Point{-12, 12}, centre + Point{12, -12}, {.width = 3});
}

}  // namespace

void draw(const morris::Position& game, const Panel& panel, Style style, Svg& svg) {
    const auto at = [style](Spot point) { return place_of(point, style); };
    const auto draw_ring = [&](Spot point) {
        svg.circle(at(point), ring_radius, {.fill = Ink::White, .width = 1.5});
    };
    draw_grid(game, style, svg);
    for (const auto& mill : events_of<event::MillClosed>(panel.marks))
        svg.line(at(mill.points[0]), at(mill.points[2]), {.width = 5});
    for (const Event& mark : panel.marks) {
        std::visit(Overloaded{[&](const event::Placed& placed) { draw_ring(placed.to); },
                              [&](const event::Slid& slid) {
                                  draw_slide(at(slid.from), at(slid.to), svg);
                                  draw_ring(slid.to);
                              },
                              [&](const event::Taken& taken) { draw_capture(at(taken.from), svg); },
                              [](const auto&) {}},
                   mark);
    }
    morris::for_each_point(morris::all_points, [&](Spot point) {
        if (panel.board.at(point).empty()) return;
        const Side owner = panel.board.at(point).top();
        svg.circle(at(point), stone_radius, {.fill = style.piece(owner), .width = 1.5});
        svg.text(at(point), style.initial(owner), {13, true, style.lettering(owner)});
    });
    const PerSide<int>& hands = panel.board.hands;
    svg.text({0, 161}, hands == PerSide<int>()
                           ? "All pieces are placed."
                           : fmt::format("In hand: {} {}, {} {}", style.name(Side::X), hands[Side::X],
                                         style.name(Side::O), hands[Side::O]));
}

}  // namespace millstack::diagrams
