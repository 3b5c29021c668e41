#include "tui/screen/canvas.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tui {
namespace {

/// Whether a character without width is an accent. Joiners and variation selectors have none either, but
/// terminals disagree on what those do to the width of their neighbours.
bool is_accent(char32_t glyph) {
    constexpr char32_t first_selector = 0xFE00;
    return glyph < first_selector && (glyph < 0x200B || glyph > 0x206F);
}

}  // namespace

Canvas::Canvas(Size size, Look look)
    : size_(size), look_(look), cells_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(Point point, char32_t glyph, Role role, Role ground) {
    if (!whole().contains(point)) return;
    Cell* cell = &cell_at(point);
    // Half of a wide character can't be shown, so painting over one half clears the other.
    if (cell->glyph == Cell::covered) cell[-1].glyph = U' ';
    if (point.x < whole().right() && cell[1].glyph == Cell::covered) cell[1].glyph = U' ';

    if (glyph < U' ' || (glyph >= 0x7F && glyph < 0xA0)) glyph = U'?';
    *cell = {stand_in(glyph, look_.glyphs), role, ground};
}

void Canvas::tint(Point point, char32_t glyph, Role role) {
    if (whole().contains(point)) put(point, glyph, role, at(point).ground);
}

Point Canvas::tint(Point start, std::string_view text, Role role) {
    for (; !text.empty(); ++start.x) tint(start, take_character(text), role);
    return start;
}

void Canvas::tint_all(Rect area, char32_t glyph, Role role) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) tint({x, y}, glyph, role);
    }
}

void Canvas::add_mark(Point point, char32_t mark) {
    if (!whole().contains(point) || look_.ascii() || !is_accent(mark)) return;
    auto& marks = cell_at(point).marks;
    if (auto* free = std::ranges::find(marks, 0); free != marks.end()) *free = static_cast<char16_t>(mark);
}

void Canvas::fill(Rect area, char32_t glyph, Role role) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) put({x, y}, glyph, role);
    }
}

void Canvas::wash(Rect area, Role ground) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) put({x, y}, U' ', Role::Text, ground);
    }
}

Point Canvas::write(Point start, std::string_view text, Role role) {
    Point base{-1, -1};  // Of the last character that has a width.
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
            if (!look_.ascii()) cell_at(second).glyph = Cell::covered;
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
