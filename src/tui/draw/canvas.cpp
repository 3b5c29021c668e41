#include "tui/draw/canvas.hpp"

#include <string_view>
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tui {
namespace {

/// The three strings line up, with one column for each glyph that scenes use. On an ASCII board, # is kept
/// for the cursor and * for trails.
constexpr std::u32string_view unicode_glyphs = U"─│┌┐└┘═║╔╗╚╝━┃┏┓┗┛█▀▄▅▇▌▐░■·•●○×►◄▲▼◤◥◣◢↑→↓←√";
constexpr std::u32string_view console_glyphs = U"─│┌┐└┘═║╔╗╚╝─│╔╗╚╝█▀▄▄▄▌▐░■·••○*►◄▲▼▲▲▼▼↑→↓←√";
constexpr std::u32string_view ascii_glyphs = U"-|++++=H++++-|****#####][:@.*@_%><^v^^vv^>v<*";
static_assert(console_glyphs.size() == unicode_glyphs.size() && ascii_glyphs.size() == unicode_glyphs.size());

}  // namespace

char32_t substitute_glyph(char32_t glyph, Glyphs glyphs) {
    if (glyph < 0x80 || glyphs == Glyphs::Unicode) return glyph;
    const std::size_t index = unicode_glyphs.find(glyph);
    if (index == std::u32string_view::npos) return glyphs == Glyphs::Ascii ? U'?' : glyph;
    return (glyphs == Glyphs::Ascii ? ascii_glyphs : console_glyphs)[index];
}

char32_t arrow_of(Direction direction) {
    return std::u32string_view(U"↑→↓←")[static_cast<int>(direction)];
}

namespace {

/// Whether a character without width is an accent. Joiners and variation selectors have none either, but
/// terminals disagree on what those do to the width of their neighbours.
bool is_accent(char32_t glyph) {
    constexpr char32_t first_selector = 0xFE00;
    return glyph < first_selector && (glyph < 0x200B || glyph > 0x206F);
}

}  // namespace

Canvas::Canvas(Size size, RenderMode mode)
    : size_(size), mode_(mode), cells_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(Point point, char32_t glyph, Role role, Role background) {
    if (!whole().contains(point)) return;
    Cell* cell = &cell_at(point);
    // Half of a wide character can't be shown, so painting over one half clears the other.
    if (cell->glyph == Cell::covered) cell[-1].glyph = U' ';
    if (point.x < whole().right() && cell[1].glyph == Cell::covered) cell[1].glyph = U' ';

    if (glyph < U' ' || (glyph >= 0x7F && glyph < 0xA0)) glyph = U'?';
    *cell = {substitute_glyph(glyph, mode_.glyphs), role, background};
}

void Canvas::overlay(Point point, char32_t glyph, Role role) {
    if (whole().contains(point)) put(point, glyph, role, at(point).background);
}

Point Canvas::overlay(Point start, std::string_view text, Role role) {
    for (; !text.empty(); ++start.x) overlay(start, take_character(text), role);
    return start;
}

void Canvas::overlay_all(Rect area, char32_t glyph, Role role) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) overlay({x, y}, glyph, role);
    }
}

void Canvas::add_mark(Point point, char32_t mark) {
    if (!whole().contains(point) || mode_.ascii() || !is_accent(mark)) return;
    auto& marks = cell_at(point).marks;
    if (auto* free = std::ranges::find(marks, 0); free != marks.end()) *free = static_cast<char16_t>(mark);
}

void Canvas::fill(Rect area, char32_t glyph, Role role) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) put({x, y}, glyph, role);
    }
}

void Canvas::fill_background(Rect area, Role background) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) put({x, y}, U' ', Role::Text, background);
    }
}

Point Canvas::write(Point start, std::string_view text, Role role) {
    Point base{-1, -1};  // The cell that a combining accent attaches to.
    while (!text.empty()) {
        const char32_t glyph = take_character(text);
        const int width = cells_for(glyph);
        const Point second = start + Point{1, 0};
        if (width > 0) base = start;
        if (width == 0) {
            add_mark(base, glyph);
        } else if (width == 1) {
            put(start, glyph, role);
        } else if (width == 2 && whole().contains(start) && whole().contains(second)) {
            put(second, U' ', role);
            put(start, glyph, role);
            if (!mode_.ascii()) cell_at(second).glyph = Cell::covered;
        }
        start.x += width;
    }
    return start;
}

Point Canvas::write_left(Rect row, std::string_view text, Role role) {
    return write({row.x, row.y}, fitted(text, row.width), role);
}

Point Canvas::write_centred(Rect row, std::string_view text, Role role) {
    return write_left(row.centred({std::min(width_of(text), row.width), 1}), text, role);
}

Point Canvas::write_right(Rect row, std::string_view text, Role role) {
    const int width = std::min(width_of(text), row.width);
    return write_left({row.x + row.width - width, row.y, width, 1}, text, role);
}

int Canvas::write_wrapped(Rect area, std::string_view text, Role role) {
    const auto lines = wrap(text, area.width);
    const int rows = std::clamp(static_cast<int>(lines.size()), 0, std::max(area.height, 0));
    for (int row = 0; row < rows; ++row) {
        const bool cut = row == rows - 1 && rows < std::ssize(lines);
        write_left(area.row(row), cut ? fmt::format("{} {}", lines[row], lines[row + 1]) : lines[row], role);
    }
    return rows;
}

std::optional<Input> Canvas::click(Point point) const {
    std::optional<Input> meaning;
    for (const auto& [area, input] : clickable_) {
        if (area.contains(point)) meaning = input;
    }
    return meaning;
}

std::string Canvas::text() const {
    std::u32string rows;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (cells_[index].glyph != Cell::covered) rows += cells_[index].glyph;
        for (const char32_t mark : cells_[index].marks) {
            if (mark != 0) rows += mark;
        }
        if ((index + 1) % size_.width == 0) rows += U'\n';
    }
    return to_utf8(rows);
}

}  // namespace millstack::tui
