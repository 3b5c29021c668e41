#include "tui/screen/route.hpp"

#include <cmath>

namespace millstack::tui {
namespace {

/// Between neighbouring cells.
Direction heading(Point from, Point to) {
    if (from.y == to.y) return to.x > from.x ? Direction::Right : Direction::Left;
    return to.y > from.y ? Direction::Down : Direction::Up;
}

/// A cell is about twice as high as it is wide.
int length_of_step(Point from, Point to) {
    return from.y == to.y ? 1 : 2;
}

/// For a cell that is entered going one way, and left going another.
char32_t bend(Direction in, Direction out) {
    constexpr std::array<std::u32string_view, 4> by_way_in{U"┃┏┃┓", U"┛━┓━", U"┃┗┃┛", U"┗━┏━"};
    return by_way_in[static_cast<int>(in)][static_cast<int>(out)];
}

char32_t arrowhead(Direction direction) {
    return std::u32string_view(U"▲►▼◄")[static_cast<int>(direction)];
}

}  // namespace

Route::Route(std::initializer_list<Point> corners) : cells_{*corners.begin()} {
    for (const Point corner : corners) {
        while (end() != corner) {
            const Point left = corner - end();
            const Point step = left.x != 0 ? Point{left.x > 0 ? 1 : -1, 0} : Point{0, left.y > 0 ? 1 : -1};
            cells_.push_back(end() + step);
        }
    }
}

Route Route::flight(Point from, Point to) {
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x) / 2, std::abs(way.y));
    Route route{from};
    route.is_flight_ = true;
    for (int step = 1; step <= steps; ++step) {
        const auto part_of = [&](int whole) {
            return static_cast<int>(std::lround(1.0 * whole * step / steps));
        };
        route.cells_.push_back(from + Point{part_of(way.x), part_of(way.y)});
    }
    return route;
}

Route Route::reversed() const {
    Route back = *this;
    std::ranges::reverse(back.cells_);
    return back;
}

Point Route::at(double part) const {
    int length = 0;
    for (std::size_t index = 1; index < cells_.size(); ++index)
        length += length_of_step(cells_[index - 1], cells_[index]);
    double left = part * length;
    for (std::size_t index = 1; index < cells_.size(); ++index) {
        const int step = length_of_step(cells_[index - 1], cells_[index]);
        if (2 * left < step) return cells_[index - 1];
        left -= step;
    }
    return end();
}

void Route::paint(Canvas& canvas, Rect goal, Role role, Stroke stroke) const {
    const bool solid = stroke == Stroke::Solid;
    canvas.tint(start(), solid ? U'●' : U'○', role);
    for (std::size_t index = 1; index + 1 < cells_.size(); ++index) {
        const Direction in = heading(cells_[index - 1], cells_[index]);
        const Direction out = heading(cells_[index], cells_[index + 1]);
        if (goal.contains(cells_[index + 1])) return canvas.tint(cells_[index], arrowhead(out), role);
        canvas.tint(cells_[index],
                    !solid       ? U'·'
                    : is_flight_ ? U'•'
                                 : bend(in, out),
                    stroke == Stroke::Faded ? Role::Line : role);
    }
}

}  // namespace millstack::tui
