#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/screen/input.hpp"
#include "tui/screen/look.hpp"
#include "tui/screen/text_width.hpp"
#include "tui/screen/theme.hpp"

namespace millstack::tui {

struct Cell {
    /// The glyph of a cell that the wide character to its left covers.
    static constexpr char32_t covered = 0;

    char32_t glyph = U' ';
    Role role = Role::Text;
    Role ground = Role::Text;         ///< Whose background it has: see Theme::style_of.
    std::array<char16_t, 3> marks{};  ///< Accents that combine with the glyph, and then zeros.

    bool operator==(const Cell&) const = default;
};

/// One frame. Whatever is painted outside it is dropped, and no control code gets in.
/// A glyph that its look lacks is swapped for a stand-in.
class Canvas {
public:
    explicit Canvas(Size size = {}, Look look = {});

    Size size() const { return size_; }
    Rect whole() const { return {0, 0, size_.width, size_.height}; }
    Look look() const { return look_; }
    const Cell& at(Point point) const { return cells_[point.y * size_.width + point.x]; }

    void put(Point point, char32_t glyph, Role role) { put(point, glyph, role, role); }
    void put(Point point, char32_t glyph, Role role, Role ground);
    void fill(Rect area, char32_t glyph, Role role);

    /// Blanks with only a background. Between two such areas, curses has one colour to send instead of two.
    void wash(Rect area, Role ground);

    /// Draws in the colour of a fill, on the ground that is there. The text is one cell to a character.
    void tint(Point point, char32_t glyph, Role role);
    Point tint(Point start, std::string_view text, Role role);
    void tint_all(Rect area, char32_t glyph, Role role);

    /// Each returns the point just after the text. Text that doesn't fit its `row` ends in dots.
    Point write(Point start, std::string_view text, Role role);
    Point write_left(Rect row, std::string_view text, Role role);
    Point write_centred(Rect row, std::string_view text, Role role);
    Point write_right(Rect row, std::string_view text, Role role);

    /// Breaks the text between words. Returns the number of rows that it used.
    int write_wrapped(Rect area, std::string_view text, Role role);

    /// Makes a click in `area` mean `input`. Later areas lie on top.
    void on_click(Rect area, const Input& input) { clickable_.emplace_back(area, input); }
    std::optional<Input> click(Point point) const;

    /// One line of UTF-8 for each row.
    std::string text() const;

private:
    Cell& cell_at(Point point) { return cells_[point.y * size_.width + point.x]; }
    void add_mark(Point point, char32_t mark);

    Size size_;
    Look look_;
    std::vector<Cell> cells_;
    std::vector<std::pair<Rect, Input>> clickable_;
};

}  // namespace millstack::tui
