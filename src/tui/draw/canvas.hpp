#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "millstack/rules/event.hpp"
#include "tui/draw/side_names.hpp"
#include "tui/draw/text_width.hpp"
#include "tui/draw/theme.hpp"
#include "tui/input.hpp"

namespace millstack::tui {

/// The characters that a terminal can draw, from most to fewest.
enum class Glyphs : std::uint8_t {
    Unicode,  ///< Includes the eighth and quarter blocks that make a stone round.
    Console,  ///< What the Linux console's font has.
    Ascii,
};

/// The characters and colours that a frame may use.
struct RenderMode {
    Glyphs glyphs = Glyphs::Unicode;
    bool colour = true;
    bool square_x = false;  ///< Whether X's Morris pieces are square, so that the sides differ in shape.

    bool ascii() const { return glyphs == Glyphs::Ascii; }

    /// Whether pieces can be coloured shapes. Otherwise they are outlines.
    bool has_shapes() const { return colour && !ascii(); }
    bool has_fine_shapes() const { return colour && glyphs == Glyphs::Unicode; }
};

/// Returns `glyph` if the set has it, and otherwise the most similar glyph in the set.
char32_t substitute_glyph(char32_t glyph, Glyphs glyphs);

/// ↑ → ↓ or ←.
char32_t arrow_of(Direction direction);

struct Cell {
    /// The glyph of the second cell of a double-width character.
    static constexpr char32_t covered = 0;

    char32_t glyph = U' ';
    Role role = Role::Text;
    Role background = Role::Text;     ///< The role that supplies the background. See Theme::style_of.
    std::array<char16_t, 3> marks{};  ///< Combining accents, padded with zeros.

    bool operator==(const Cell&) const = default;
};

/// A grid of cells that holds one frame. Painting is clipped to the grid, control codes become '?', and a
/// glyph that the render mode lacks is replaced by a similar one.
class Canvas {
public:
    explicit Canvas(Size size = {}, RenderMode mode = {});

    Size size() const { return size_; }
    Rect whole() const { return {0, 0, size_.width, size_.height}; }
    RenderMode mode() const { return mode_; }
    const Cell& at(Point point) const { return cells_[point.y * size_.width + point.x]; }

    /// Whoever paints a board sets these first. They also choose the colours of the frame's pieces.
    const SideNames& sides() const { return sides_; }
    void set_sides(SideNames sides) { sides_ = std::move(sides); }

    void put(Point point, char32_t glyph, Role role) { put(point, glyph, role, role); }
    void put(Point point, char32_t glyph, Role role, Role background);
    void fill(Rect area, char32_t glyph, Role role);

    /// Clears an area and sets only its background, so that curses sends one colour instead of two.
    void fill_background(Rect area, Role background);

    /// These keep each cell's background, and draw in the role's fill colour. Each character must be one cell
    /// wide.
    void overlay(Point point, char32_t glyph, Role role);
    Point overlay(Point start, std::string_view text, Role role);
    void overlay_all(Rect area, char32_t glyph, Role role);

    /// Each returns the point just after the text. Text that doesn't fit its `row` ends in dots.
    Point write(Point start, std::string_view text, Role role);
    Point write_left(Rect row, std::string_view text, Role role);
    Point write_centred(Rect row, std::string_view text, Role role);
    Point write_right(Rect row, std::string_view text, Role role);

    /// Wraps the text between words. Returns the number of rows used.
    int write_wrapped(Rect area, std::string_view text, Role role);

    /// Makes a click in `area` produce `input`. Where areas overlap, the last one wins.
    void on_click(Rect area, const Input& input) { clickable_.emplace_back(area, input); }
    std::optional<Input> click(Point point) const;

    /// One line of UTF-8 for each row.
    std::string text() const;

private:
    Cell& cell_at(Point point) { return cells_[point.y * size_.width + point.x]; }
    void add_mark(Point point, char32_t mark);

    Size size_;
    RenderMode mode_;
    SideNames sides_;
    std::vector<Cell> cells_;
    std::vector<std::pair<Rect, Input>> clickable_;
};

}  // namespace millstack::tui
