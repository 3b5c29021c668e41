#include "tui/board/confetti.hpp"

#include <cmath>

#include "millstack/support/random.hpp"

namespace millstack::tui {
namespace {

/// Not even a gap between words, so that the confetti never spoils the text.
bool is_open_space(const Canvas& canvas, Rect area, Point point) {
    for (const int dx : {-1, 0, 1}) {
        const Point near = point + Point{dx, 0};
        if (!area.contains(near) || canvas.at(near).glyph != U' ' || canvas.at(near).role != Role::Text)
            return false;
    }
    return true;
}

}  // namespace

void paint_confetti(Canvas& canvas, Rect area, Side winner, std::chrono::duration<double> elapsed) {
    constexpr std::u32string_view glyphs = U"*■•▀▄*";
    const std::array roles{ink_of(winner), ink_of(winner), Role::Hot, Role::Good, ink_of(opponent(winner))};
    const double progress = elapsed / confetti_time;

    Random random(1);
    for (int flake = 0; flake < area.width * area.height / 7; ++flake) {
        const double start = random.below(45) / 100.0;
        const double fall_time = 0.35 + random.below(20) / 100.0;
        const double fallen = (progress - start) / fall_time;
        const int sway = static_cast<int>(std::lround(1.5 * std::sin(fallen * 9 + flake)));
        const Point point{area.x + random.below(area.width) + sway,
                          area.y + static_cast<int>(std::floor(fallen * area.height))};
        const char32_t glyph = random.pick(glyphs);
        const Role role = random.pick(roles);
        if (is_open_space(canvas, area, point)) canvas.put(point, glyph, role);
    }
}

}  // namespace millstack::tui
