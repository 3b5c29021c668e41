#include "tui/board/board_view.hpp"

#include <cmath>

#include "millstack/support/text.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

/// A cell is about twice as high as it is wide.
double distance(Point from, Point to) {
    return std::hypot(to.x - from.x, 2 * (to.y - from.y));
}

}  // namespace

Picture picture_of(const Position& position, const controller::Wording& wording) {
    return {.moment = {position.tableau()},
            .facts = position.facts_of(position.tableau()),
            .names = {wording.label(Side::X), wording.label(Side::O)},
            .mover = position.outcome() ? std::nullopt : std::optional(position.to_move())};
}

void show_events(Picture& picture, const Events& events) {
    picture.moment.table.apply(events);
    picture.moment.mills = events_of<event::MillClosed>(events);
}

void mark_last_move(Picture& picture, const History& history, int played) {
    picture.last = history.moves()[played - 1];
    picture.moment.mills =
        events_of<event::MillClosed>(history.positions()[played - 1].events(*picture.last));
}

const BoardView& board_for(const Position& position) {
    return *position.visit([](const auto& game) { return &board_for(game); });
}

Point paint_hand(Canvas& canvas, Rect row, const Picture& picture, Side side, int capacity) {
    constexpr int fixed_width = 12;  // The turn mark, the badge, the count, and the gaps between.
    const int widest = std::max({9, width_of(picture.names[Side::X]), width_of(picture.names[Side::O])});
    const int name_width = std::clamp(row.width - fixed_width - capacity, 0, widest);
    const int spacing = row.width >= fixed_width + name_width + 2 * capacity ? 2 : 1;
    const bool to_move = picture.mover == side;
    const int count = picture.moment.table.hands[side];

    if (to_move) canvas.put({row.x, row.y}, U'►', Role::Cursor);
    const Point name = paint_badge(canvas, {row.x + 1, row.y}, side) + Point{1, 0};
    canvas.write_left({name.x, name.y, name_width, 1}, picture.names[side],
                      to_move ? Role::Strong : Role::Faint);

    const char32_t pip =
        spacing > 1 || canvas.look().ascii ? U'■' : U'▌';  // Side by side, squares would merge.
    const Point first = name + Point{name_width + 1, 0};
    for (int piece = 0; piece < capacity; ++piece) {
        const bool held = piece < count;
        canvas.put(first + Point{piece * spacing, 0}, held ? pip : U'·', held ? ink_of(side) : Role::Faint);
    }
    const Point end = canvas.write_right({first.x + capacity * spacing, row.y, 4 - spacing, 1}, concat(count),
                                         Role::Strong);
    if (const int coming = picture.preview.returned[side]; coming > 0)
        canvas.write(end, concat('+', coming), Role::Hot);
    return first + Point{count * spacing, 0};
}

Point along(std::span<const Point> route, double progress) {
    double length = 0;
    for (std::size_t leg = 1; leg < route.size(); ++leg) length += distance(route[leg - 1], route[leg]);
    double left = length * progress * progress * (3 - 2 * progress);
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const Point from = route[leg - 1];
        const Point to = route[leg];
        const double span = distance(from, to);
        if (left < span) {
            return {static_cast<int>(std::lround(std::lerp(from.x, to.x, left / span))),
                    static_cast<int>(std::lround(std::lerp(from.y, to.y, left / span)))};
        }
        left -= span;
    }
    return route.back();
}

}  // namespace millstack::tui
