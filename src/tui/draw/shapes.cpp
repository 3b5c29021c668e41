// How ovals are drawn: a cell has one character and two colours. Each is treated as 8 x 8 dots: a shape
// colours some of them, and the cell then gets the block character and the two colours that leave the fewest
// dots wrong.
#include "tui/draw/shapes.hpp"

#include <bit>
#include <cmath>
#include <span>
#include <vector>

namespace millstack::tui {
namespace {

/// One byte for each row of dots, from the top. In a row, bit 0 is the leftmost.
using Dots = std::uint64_t;
constexpr int dots_across = 8;
constexpr int most_dots_of_a_graze = 16;
constexpr Dots all_dots = ~Dots{0};

constexpr Dots lower_rows(int count) {
    return all_dots << dots_across * (dots_across - count);
}

constexpr Dots left_columns(int count) {
    return ((Dots{1} << count) - 1) * 0x0101'0101'0101'0101;
}

constexpr Dots lower_half = lower_rows(4);
constexpr Dots left_half = left_columns(4);

struct Block {
    char32_t glyph;
    Dots dots;
};

/// The first three are in the Linux console's font. Inverses are left out, as swapping the colours gives
/// them.
constexpr int console_blocks = 3;
constexpr std::array<Block, 19> blocks{{
    {U' ', 0},
    {U'▄', lower_half},
    {U'▌', left_half},
    {U'▁', lower_rows(1)},
    {U'▂', lower_rows(2)},
    {U'▃', lower_rows(3)},
    {U'▅', lower_rows(5)},
    {U'▆', lower_rows(6)},
    {U'▇', lower_rows(7)},
    {U'▏', left_columns(1)},
    {U'▎', left_columns(2)},
    {U'▍', left_columns(3)},
    {U'▋', left_columns(5)},
    {U'▊', left_columns(6)},
    {U'▉', left_columns(7)},
    {U'▖', lower_half& left_half},
    {U'▗', lower_half & ~left_half},
    {U'▘', ~lower_half& left_half},
    {U'▝', ~lower_half & ~left_half},
}};

/// The dots that a glyph draws in the foreground colour. A letter or a line counts as none.
Dots dots_of(char32_t glyph) {
    const auto* block = std::ranges::find(blocks, glyph, &Block::glyph);
    return block != blocks.end() ? block->dots : 0;
}

/// The dots of a cell that should have one colour.
struct Region {
    Role role;
    Dots dots;
};

/// Returns the colour that has the most dots within `part`, and the number of those dots.
std::pair<Role, int> commonest(std::span<const Region> regions, Dots part) {
    std::pair best{regions.front().role, -1};
    for (const Region& region : regions) {
        if (const int count = std::popcount(region.dots & part); count > best.second)
            best = {region.role, count};
    }
    return best;
}

void blend(Canvas& canvas, Point point, Dots covered, Role role) {
    if (covered == 0 || !canvas.whole().contains(point)) return;
    if (covered == all_dots) return canvas.put(point, U' ', role);

    const Cell old = canvas.at(point);
    const Dots in_front = dots_of(old.glyph);
    // Keep a line that the shape barely covers, so that a stone stays joined to the next point.
    const bool is_line = old.glyph != U' ' && in_front == 0;
    if (is_line && std::popcount(covered) <= most_dots_of_a_graze) return;

    if (old.role == role) covered |= in_front;
    if (old.background == role) covered |= ~in_front;
    const std::array<Region, 3> regions{
        {{role, covered}, {old.role, in_front & ~covered}, {old.background, ~in_front & ~covered}}};

    Cell best;
    int most_right = -1;
    const bool fine = canvas.mode().has_fine_shapes();
    for (const Block& block : std::span(blocks).first(fine ? blocks.size() : console_blocks)) {
        const auto [ink, ink_right] = commonest(regions, block.dots);
        const auto [background, background_right] = commonest(regions, ~block.dots);
        if (ink_right + background_right <= most_right) continue;
        most_right = ink_right + background_right;
        best = {block.glyph, block.dots == 0 ? background : ink, background};
    }
    if (is_line && best.glyph == U' ' && best.background == old.background) return;
    canvas.put(point, best.glyph, best.role, best.background);
}

/// An oval's outline within one row of cells.
class Slice {
public:
    Slice(const Oval& oval, int y) : middle_(oval.x) {
        for (int row = 0; row < dots_across; ++row) {
            const double height = std::abs(y + offset_of(row) - oval.y);
            if (height >= oval.half_height) continue;
            const double left_over = 1 - std::pow(height / oval.half_height, oval.squareness);
            reach_[row] = oval.half_width * std::pow(left_over, 1 / oval.squareness);
        }
    }

    Dots dots_at(int x) const {
        Dots dots = 0;
        for (int row = 0; row < dots_across; ++row) {
            const Dots run =
                dots_left_of(middle_ + reach_[row] - x) & ~dots_left_of(middle_ - reach_[row] - x);
            dots |= run << dots_across * row;
        }
        return dots;
    }

private:
    /// The distance from the centre of a cell to the centre of one of its rows of dots.
    static double offset_of(int dot) { return (dot + 0.5) / dots_across - 0.5; }

    /// The dots of one row that lie left of `place`, which is measured from the centre of the cell.
    static Dots dots_left_of(double place) {
        const int count =
            static_cast<int>(std::clamp((place + 0.5) * dots_across + 0.5, 0.0, 1.0 * dots_across));
        return (Dots{1} << count) - 1;
    }

    double middle_;
    std::array<double, dots_across> reach_{};
};

int cell_of(double place) {
    return static_cast<int>(std::lround(place));
}

}  // namespace

Point Oval::middle() const {
    return {cell_of(x), cell_of(y)};
}

Rect Oval::bounds() const {
    const auto cells = [](double half) { return 2 * static_cast<int>(std::ceil(half - 0.5)) + 1; };
    return around(middle(), {cells(half_width), cells(half_height)});
}

Oval circle(Point centre, double radius) {
    return {1.0 * centre.x, 1.0 * centre.y, 2 * radius, radius};
}

void fill_oval(Canvas& canvas, const Oval& oval, Role role) {
    fill_ring(canvas, oval, {}, role);
}

void fill_ring(Canvas& canvas, const Oval& outer, const Oval& inner, Role role) {
    for (int y = cell_of(outer.y - outer.half_height); y <= cell_of(outer.y + outer.half_height); ++y) {
        const Slice outside(outer, y);
        const Slice hole(inner, y);
        for (int x = cell_of(outer.x - outer.half_width); x <= cell_of(outer.x + outer.half_width); ++x)
            blend(canvas, {x, y}, outside.dots_at(x) & ~hole.dots_at(x), role);
    }
}

namespace {

char32_t arrowhead(Direction direction) {
    return std::u32string_view(U"▲►▼◄")[static_cast<int>(direction)];
}

}  // namespace

void paint_diagonal(Canvas& canvas, Point from, Point to, Role role, Weight weight) {
    // In each row, the line falls through three cells. Braille dots would be finer, but many fonts lack them.
    if (from.y > to.y) std::swap(from, to);
    const Point way = to - from;
    const bool is_heavy = weight == Weight::Heavy;
    std::u32string_view falling = is_heavy ? U"▀■▄" : U"▔━▁";
    if (canvas.mode().glyphs != Glyphs::Unicode)
        falling = way.x > 0 ? (is_heavy ? UR"(\\\)" : UR"(`\.)") : (is_heavy ? U"///" : U"'/.");
    for (int row = 1; row < way.y; ++row) {
        const Point middle = from + Point{cell_of(1.0 * way.x * row / way.y), row};
        for (const int step : {-1, 0, 1})
            canvas.overlay(middle + Point{way.x > 0 ? step : -step, 0}, falling[step + 1], role);
    }
}

char32_t arrowhead_towards(Point way) {
    // A row is as high as two columns are wide.
    const int across = std::abs(way.x);
    const int down = 2 * std::abs(way.y);
    if (across > 2 * down) return arrowhead(way.x > 0 ? Direction::Right : Direction::Left);
    if (down > 2 * across) return arrowhead(way.y > 0 ? Direction::Down : Direction::Up);
    return std::u32string_view(U"◤◥◣◢")[(way.y > 0 ? 2 : 0) + (way.x > 0 ? 1 : 0)];
}

void paint_arrow(Canvas& canvas, Point from, Point to, Rect goal, Role role, Stroke stroke) {
    const Point way = to - from;
    const bool diagonal = way.x != 0 && way.y != 0;
    const int steps = std::max(std::abs(way.x) / (diagonal ? 2 : 1), std::abs(way.y));
    const auto place = [&](int step) {
        return FinePoint{from.x + 1.0 * way.x * step / steps, from.y + 1.0 * way.y * step / steps};
    };
    // Without colour, a solid line would look like any line of the board.
    const bool dots = diagonal || !canvas.mode().has_shapes();
    const char32_t line = stroke == Stroke::Dotted ? U'·' : dots ? U'•' : way.y == 0 ? U'━' : U'┃';
    canvas.overlay(from, stroke == Stroke::Solid ? U'●' : U'○', role);
    for (int step = 1; step < steps; ++step) {
        const bool is_last = goal.contains(place(step + 1).cell());
        canvas.overlay(place(step).cell(), is_last ? arrowhead_towards(way) : line, role);
        if (is_last) return;
    }
}

FinePoint Arc::at(double part) const {
    const double rest = 1 - part;
    const std::array weights{rest * rest * rest, 3 * rest * rest * part, 3 * rest * part * part,
                             part * part * part};
    FinePoint sum;
    for (std::size_t index = 0; index < points.size(); ++index) {
        sum.x += weights[index] * points[index].x;
        sum.y += weights[index] * points[index].y;
    }
    return sum;
}

void Arc::paint(Canvas& canvas, Rect start, Rect goal, Arrowhead head, Role role) const {
    constexpr int samples = 400;
    std::vector<Point> cells;
    for (int sample = 0; sample <= samples; ++sample) {
        const Point cell = at(1.0 * sample / samples).cell();
        if (goal.contains(cell)) break;
        // One dot in each row that it crosses, and in every other column.
        const bool is_apart =
            cells.empty() || cell.y != cells.back().y || std::abs(cell.x - cells.back().x) >= 2;
        if (is_apart && !start.contains(cell)) cells.push_back(cell);
    }
    if (cells.empty()) return;
    for (const Point cell : cells) canvas.overlay(cell, U'•', role);
    canvas.overlay(cells[std::lround(head.part * static_cast<double>(cells.size() - 1))],
                   arrowhead(head.direction), role);
}

}  // namespace millstack::tui
