#include "tui/board/clock_view.hpp"

#include "millstack/support/text.hpp"
#include "tui/screen/chrome.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {

Rect paint_clocks(Canvas& canvas, Rect area, const controller::Clock& clock,
                  const controller::Wording& wording) {
    paint_heading(canvas, area.row(0), concat("Clock ", records::time_control_text(clock.control())));
    for (const Side side : both_sides) {
        const Rect row = area.row(side == Side::X ? 1 : 2);
        const bool running = clock.running() == side;
        const std::string time = concat(running ? "► " : "  ", clock.text(side), ' ');
        const int name_x = paint_badge(canvas, {row.x, row.y}, side).x + 1;
        canvas.write_left({name_x, row.y, row.right() - name_x - width_of(time), 1}, wording.label(side),
                          running ? Role::Strong : Role::Text);
        canvas.write_right(row, time, clock.is_low(side) ? Role::Bad : running ? piece_of(side) : Role::Text);
    }
    return area.without_top(4);
}

std::string clocks_line(const controller::Clock& clock) {
    const auto reading = [&](Side side) {
        return concat(clock.running() == side ? "►" : " ", letter(side), ' ', clock.text(side));
    };
    return concat(reading(Side::X), ' ', reading(Side::O));
}

}  // namespace millstack::tui
