#include "tui/draw/art.hpp"

#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

constexpr int thumbnail_width = 25;

struct Drawing {
    std::vector<std::u32string> rows;
    Size size;

    explicit Drawing(std::string_view text) {
        text.remove_suffix(1);
        for (const std::string_view row : split(text, '\n')) {
            size.width = std::max(size.width, static_cast<int>(rows.emplace_back(from_utf8(row)).size()));
            ++size.height;
        }
    }
};

}  // namespace

int paint_banner(Canvas& canvas, Rect area, std::string_view name, Role role, Role second) {
    // The file holds a Unicode drawing, an empty line, and an ASCII drawing.
    const std::string_view both = asset(fmt::format("art/{}.txt", name));
    const std::size_t gap = both.find("\n\n");
    const Drawing drawing(canvas.mode().ascii() ? both.substr(gap + 2) : both.substr(0, gap + 1));
    if (!area.size().holds(drawing.size)) return 0;

    for (int y = 0; y < drawing.size.height; ++y) {
        Point point{area.centred(drawing.size).x, area.y + y};
        Role colour = role;
        for (const char32_t glyph : drawing.rows[y]) {
            if (glyph == U'|') colour = second;
            if (glyph != U'|' && glyph != U' ') canvas.put(point, glyph, colour);
            ++point.x;
        }
    }
    return drawing.size.height;
}

void paint_thumbnail(Canvas& canvas, Rect area, std::string_view name) {
    const Drawing drawing(asset(fmt::format("art/{}.txt", name)));
    const Rect surface =
        area.top_rows(drawing.size.height + 1).centred({thumbnail_width, drawing.size.height + 1});
    canvas.fill(surface, U' ', Role::Surface);
    std::vector<std::pair<Point, Side>> stones;
    for (int y = 0; y < drawing.size.height; ++y) {
        const std::u32string& row = drawing.rows[y];
        for (int x = 0, run = 1; x < std::ssize(row); x += run) {
            const Point point{surface.x + 1 + x, surface.y + 1 + y};
            const char32_t glyph = row[x];
            const bool chip = glyph == U'X' || glyph == U'O';
            run = chip ? static_cast<int>(std::min(row.find_first_not_of(glyph, x), row.size())) - x : 1;
            if (chip) {
                paint_chip(canvas, {point.x, point.y, run, 1}, {glyph == U'X' ? Side::X : Side::O});
            } else if (glyph == U'x' || glyph == U'o') {
                stones.emplace_back(point, glyph == U'x' ? Side::X : Side::O);
            } else if (glyph != U' ') {
                canvas.overlay(point, glyph, glyph == U'═' ? Role::XPiece : Role::Line);
            }
        }
    }
    for (const auto& [point, owner] : stones) paint_stone(canvas, circle(point, 1.25), {owner});
}

LargeText::LargeText(std::string_view text, Font font) {
    // A font's file has these characters side by side, with a space between two.
    constexpr std::string_view characters = "0123456789:.";
    const std::string_view file = asset(font == Font::Bold ? "art/digits.txt" : "art/clock-digits.txt");
    for (const std::string_view row : split(trim(file), '\n')) {
        const auto shapes = split(row, ' ');
        std::vector<std::string> parts;
        for (const char character : text) parts.emplace_back(shapes.at(characters.find(character)));
        dots_.push_back(join(parts, " "));
    }
}

Size LargeText::size(int scale) const {
    return {static_cast<int>(dots_.front().size()) * scale, (static_cast<int>(dots_.size()) * scale + 1) / 2};
}

int LargeText::largest_scale(Size room, RenderMode mode) const {
    const int least = mode.ascii() ? 2 : 1;  // ASCII has no half rows.
    for (int scale = 6; scale >= least; --scale) {
        if (room.holds(size(scale))) return scale;
    }
    return 0;
}

void LargeText::paint(Canvas& canvas, Rect area, int scale, Role role) const {
    const Size whole = size(scale);
    // A half row that is left over goes on top, where it parts the text from a line above.
    const int spare = 2 * whole.height - static_cast<int>(dots_.size()) * scale;
    const auto is_inked = [&](int x, int half_row) {
        return half_row >= spare && dots_[(half_row - spare) / scale][x / scale] == '#';
    };
    const Point corner{area.centred(whole).x, area.y};
    for (Point cell; cell.y < whole.height; ++cell.y) {
        for (cell.x = 0; cell.x < whole.width; ++cell.x) {
            const bool upper = is_inked(cell.x, 2 * cell.y);
            const bool lower = canvas.mode().ascii() ? upper : is_inked(cell.x, 2 * cell.y + 1);
            if (upper && lower && (canvas.mode().colour || canvas.mode().ascii())) {
                canvas.put(corner + cell, U' ', role);  // In many fonts, full blocks leave seams.
            } else if (upper || lower) {
                canvas.overlay(corner + cell, !lower ? U'▀' : !upper ? U'▄' : U'█', role);
            }
        }
    }
}

}  // namespace millstack::tui
