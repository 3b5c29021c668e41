#include "tui/screen/chrome.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

constexpr int hint_gap = 2;

int width_of_all(const KeyHints& hints) {
    int width = -hint_gap;
    for (const KeyHint& hint : hints) width += width_of(hint.key) + 1 + width_of(hint.action) + hint_gap;
    return width;
}

}  // namespace

void paint_header(Canvas& canvas, std::string_view title, std::string_view corner) {
    canvas.fill(canvas.whole().row(0), U' ', Role::Bar);
    Rect row = canvas.whole().row(0).inset(1, 0);
    canvas.write_right(row, corner, Role::Bar);
    row.width -= width_of(corner) + 1;
    // Titles put the detail after a comma, and that goes first.
    canvas.write_left(row, width_of(title) > row.width ? title.substr(0, title.find(',')) : title,
                      Role::BarTitle);
}

void paint_keys(Canvas& canvas, KeyHints hints, const KeyHints& always) {
    const Rect row = canvas.whole().row(canvas.size().height - 1).inset(1, 0);
    while (!hints.empty() && width_of_all(hints) + hint_gap + width_of_all(always) > row.width)
        hints.pop_back();
    hints.insert(hints.end(), always.begin(), always.end());

    canvas.fill(row.inset(-1, 0), U' ', Role::Bar);
    Point next{row.centred({width_of_all(hints), 1}).x, row.y};
    for (const KeyHint& hint : hints) {
        const Point end =
            canvas.write(canvas.write(next, hint.key, Role::BarTitle), concat(' ', hint.action), Role::Bar);
        canvas.on_click({next.x, next.y, end.x - next.x, 1}, hint.input);
        next.x = end.x + hint_gap;
    }
}

Rect body_of(Size window) {
    return {0, 1, window.width, window.height - 2};
}

void paint_heading(Canvas& canvas, Rect row, std::string_view heading) {
    canvas.fill(row, U'─', Role::Grid);
    canvas.write_left(row, concat(heading, ' '), Role::Strong);
}

Rect paint_card(Canvas& canvas, Rect area, std::string_view heading) {
    canvas.fill(area, U'│', Role::Grid);
    canvas.fill(area.inset(1, 0), U'─', Role::Grid);
    canvas.fill(area.inset(1, 1), U' ', Role::Text);
    canvas.put({area.x, area.y}, U'┌', Role::Grid);
    canvas.put({area.right(), area.y}, U'┐', Role::Grid);
    canvas.put({area.x, area.bottom()}, U'└', Role::Grid);
    canvas.put({area.right(), area.bottom()}, U'┘', Role::Grid);
    if (!heading.empty())
        canvas.write_centred(area.row(0).inset(1, 0), concat(' ', heading, ' '), Role::Accent);
    return area.inset(2, 1);
}

void paint_scroll_marks(Canvas& canvas, Rect area, bool more_above, bool more_below) {
    const auto mark = [&](int y, char32_t glyph, Key key) {
        canvas.put({area.right(), y}, glyph, Role::Accent);
        canvas.on_click({area.right(), y, 2, 1}, {key});
    };
    if (more_above) mark(area.y, U'▲', Key::PageUp);
    if (more_below) mark(area.bottom(), U'▼', Key::PageDown);
}

}  // namespace millstack::tui
