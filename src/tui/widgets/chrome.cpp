#include "tui/widgets/chrome.hpp"

#include <cmath>

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

constexpr int key_gap = 2;

int width_of_all(const std::vector<const Binding*>& bar) {
    int width = -key_gap;
    for (const Binding* entry : bar)
        width += width_of(entry->keys.names.front()) + 1 + width_of(entry->bar_text) + key_gap;
    return width;
}

}  // namespace

void paint_header(Canvas& canvas, std::string_view title, std::string_view subtitle) {
    canvas.fill(canvas.whole().row(0), U' ', Role::Bar);
    Rect row = canvas.whole().row(0).inset(1, 0);
    canvas.write_right(row, subtitle, Role::Bar);
    row.width -= width_of(subtitle) + 1;
    // A title that is too long loses the part after its comma.
    canvas.write_left(row, width_of(title) > row.width ? title.substr(0, title.find(',')) : title,
                      Role::BarTitle);
}

void paint_keys(Canvas& canvas, const KeyTable& keys) {
    const Rect row = canvas.whole().row(canvas.size().height - 1).inset(1, 0);
    std::vector<const Binding*> bar = keys.bar();
    auto pinned = std::ranges::find(bar, true, &Binding::is_pinned);
    while (pinned != bar.begin() && width_of_all(bar) > row.width) pinned = bar.erase(pinned - 1);

    canvas.fill(row.inset(-1, 0), U' ', Role::Bar);
    Point next{row.centred({width_of_all(bar), 1}).x, row.y};
    for (const Binding* entry : bar) {
        const Point name_end = canvas.write(next, entry->keys.names.front(), Role::BarTitle);
        const Point end = canvas.write(name_end, fmt::format(" {}", entry->bar_text), Role::Bar);
        canvas.on_click({next.x, next.y, end.x - next.x, 1}, entry->keys.inputs.front());
        next.x = end.x + key_gap;
    }
}

Rect body_of(Size window) {
    return {0, 1, window.width, window.height - 2};
}

void paint_heading(Canvas& canvas, Rect row, std::string_view heading) {
    canvas.fill(row, U'─', Role::Grid);
    canvas.write_left(row, fmt::format("{} ", heading), Role::Strong);
}

void paint_progress_bar(Canvas& canvas, Rect row, double share) {
    canvas.fill(row, U'·', Role::Faint);
    row.width = static_cast<int>(std::ceil(share * row.width));
    canvas.fill(row, U'■', Role::Good);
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
        canvas.write_centred(area.row(0).inset(1, 0), fmt::format(" {} ", heading), Role::Strong);
    return area.inset(2, 1);
}

int first_shown(int middle, int count, int height) {
    return std::clamp(middle - height / 2, 0, std::max(count - height, 0));
}

void paint_scroll_marks(Canvas& canvas, Rect area, bool more_above, bool more_below) {
    const auto mark = [&](int y, char32_t glyph, Key key) {
        canvas.put({area.right(), y}, glyph, Role::Strong);
        canvas.on_click({area.right(), y, 2, 1}, {key});
    };
    if (more_above) mark(area.y, U'▲', Key::PageUp);
    if (more_below) mark(area.bottom(), U'▼', Key::PageDown);
}

}  // namespace millstack::tui
