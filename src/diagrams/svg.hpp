#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace millstack::diagrams {

/// A place or a distance, in the picture's own units. `y` grows downwards.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
};

enum class Ink : std::uint8_t { None, White, Grey, Black };

/// How a shape is drawn. Its outline is black.
struct Pen {
    Ink fill = Ink::None;
    double width = 1;
    bool dashed = false;
};

struct Font {
    double size = 13;
    bool bold = false;
    Ink ink = Ink::Black;
};

/// Collects shapes, and writes them as an SVG file.
class Svg {
public:
    /// Every file begins with this.
    static constexpr std::string_view signature =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Drawn by Millstack. -->\n";

    /// What is drawn between these two calls is moved by `offset`.
    void begin_group(std::string_view kind, Point offset);
    void end_group();

    void line(Point from, Point to, Pen pen);
    void rectangle(Point centre, Point size, Pen pen, double corner_radius = 0);
    void circle(Point centre, double radius, Pen pen);
    void polygon(std::span<const Point> corners, Pen pen);
    void arrow(Point from, Point to, double width);
    void text(Point centre, std::string_view words, Font font = {});

    /// The whole file, on a white background.
    std::string document(std::string_view title, Point size, double millimetres_wide) const;

private:
    std::string shapes_;
};

}  // namespace millstack::diagrams
