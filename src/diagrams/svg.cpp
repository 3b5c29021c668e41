#include "diagrams/svg.hpp"

#include <array>
#include <cmath>

#include "millstack/support/text.hpp"

namespace millstack::diagrams {
namespace {

std::string_view colour_of(Ink ink) {
    constexpr std::array<std::string_view, 4> colours{"none", "#fff", "#e6e6e6", "#000"};
    return colours[static_cast<int>(ink)];
}

std::string attributes_of(Pen pen) {
    return fmt::format(R"(fill="{}" stroke="#000" stroke-width="{:g}"{})", colour_of(pen.fill), pen.width,
                       pen.dashed ? R"( stroke-dasharray="5 3")" : "");
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char byte : text) safe += byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : std::string(1, byte);
    return safe;
}

}  // namespace

void Svg::begin_group(std::string_view kind, Point offset) {
    shapes_ += fmt::format("<g class=\"{}\" transform=\"translate({:g} {:g})\">\n", kind, offset.x, offset.y);
}

void Svg::end_group() {
    shapes_ += "</g>\n";
}

void Svg::line(Point from, Point to, Pen pen) {
    shapes_ += fmt::format("<path d=\"M{:g} {:g}L{:g} {:g}\" {}/>\n", from.x, from.y, to.x, to.y,
                           attributes_of(pen));
}

void Svg::rectangle(Point centre, Point size, Pen pen, double corner_radius) {
    const Point corner = centre - size * 0.5;
    shapes_ += fmt::format("<rect x=\"{:g}\" y=\"{:g}\" width=\"{:g}\" height=\"{:g}\" rx=\"{:g}\" {}/>\n",
                           corner.x, corner.y, size.x, size.y, corner_radius, attributes_of(pen));
}

void Svg::circle(Point centre, double radius, Pen pen) {
    shapes_ += fmt::format("<circle cx=\"{:g}\" cy=\"{:g}\" r=\"{:g}\" {}/>\n", centre.x, centre.y, radius,
                           attributes_of(pen));
}

void Svg::polygon(std::span<const Point> corners, Pen pen) {
    std::string points;
    for (const Point corner : corners) points += fmt::format("{:g},{:g} ", corner.x, corner.y);
    shapes_ += fmt::format("<polygon points=\"{}\" {}/>\n", trim(points), attributes_of(pen));
}

void Svg::arrow(Point from, Point to, double width) {
    const Point along = (to - from) * (width / std::hypot(to.x - from.x, to.y - from.y));
    const Point across = Point{-along.y, along.x} * 1.8;
    const Point neck = to - along * 3;
    line(from, neck, {.width = width});
    polygon(std::array{to, neck + across, neck - across}, {.fill = Ink::Black});
}

void Svg::text(Point centre, std::string_view words, Font font) {
    // Not every program that reads SVG can centre a text vertically, so its baseline is placed instead.
    const double baseline = centre.y + 0.36 * font.size;
    shapes_ += fmt::format("<text x=\"{:g}\" y=\"{:g}\" font-size=\"{:g}\" fill=\"{}\"{}>{}</text>\n",
                           centre.x, baseline, font.size, colour_of(font.ink),
                           font.bold ? R"( font-weight="bold")" : "", escaped(words));
}

std::string Svg::document(std::string_view title, Point size, double millimetres_wide) const {
    return fmt::format(
        R"({0}<svg xmlns="http://www.w3.org/2000/svg" width="{1:.1f}mm" height="{2:.1f}mm" viewBox="0 0 {3:g} {4:g}"
 font-family="Helvetica, Arial, sans-serif" text-anchor="middle" role="img">
<title>{5}</title>
<rect width="{3:g}" height="{4:g}" fill="#fff"/>
{6}</svg>
)",
        signature, millimetres_wide, millimetres_wide * size.y / size.x, size.x, size.y, escaped(title),
        shapes_);
}

}  // namespace millstack::diagrams
