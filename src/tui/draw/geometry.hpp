#pragma once

#include <algorithm>
#include <cmath>

namespace millstack::tui {

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

/// A place between cells. Whole coordinates are the centres of cells.
struct FinePoint {
    double x = 0;
    double y = 0;

    Point cell() const { return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool holds(Size other) const { return width >= other.width && height >= other.height; }
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Size size() const { return {width, height}; }
    constexpr int right() const { return x + width - 1; }
    constexpr int bottom() const { return y + height - 1; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr FinePoint fine_centre() const { return {x + (width - 1) / 2.0, y + (height - 1) / 2.0}; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }

    constexpr Rect row(int number) const { return {x, y + number, width, 1}; }
    constexpr Rect top_rows(int count) const { return {x, y, width, std::min(count, height)}; }
    constexpr Rect without_top(int rows) const { return {x, y + rows, width, height - rows}; }
    constexpr Rect without_left(int columns) const { return {x + columns, y, width - columns, height}; }
    constexpr Rect inset(int dx, int dy) const { return {x + dx, y + dy, width - 2 * dx, height - 2 * dy}; }

    /// The point inside that is nearest to `point`.
    constexpr Point clamped(Point point) const {
        return {std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())};
    }

    constexpr Rect centred(Size inner) const {
        return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width, inner.height};
    }
};

constexpr Rect around(Point centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

/// Returns the largest of `scales` that fits in `room`, or else the first. They must be sorted by size.
template <class Scales>
const auto& largest_within(const Scales& scales, Size room) {
    const auto* chosen = &scales.front();
    for (const auto& scale : scales) {
        if (room.holds(scale.size())) chosen = &scale;
    }
    return *chosen;
}

/// The smallest window that the program draws in, the smallest with a side panel, and the usual size.
inline constexpr Size smallest_window{40, 20};
inline constexpr Size panel_window{70, 22};
inline constexpr Size full_window{80, 24};

/// Text is wrapped at this many columns, however wide the window is.
inline constexpr int readable_width = 80;

}  // namespace millstack::tui
