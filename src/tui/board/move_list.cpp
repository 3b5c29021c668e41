#include "tui/board/move_list.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/narrator.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

void paint_move(Canvas& canvas, Rect cell, const MoveList& list, int index) {
    const Position& position = list.history.positions()[index];
    const Move& move = list.history.moves()[index];
    const bool chosen = list.selected == index;
    const auto role = [&](Role otherwise) { return chosen ? Role::Focus : otherwise; };

    canvas.fill(cell, U' ', role(Role::Text));
    Point next = canvas.write({cell.x, cell.y}, move_text(list.history.game(), move), role(Role::Text));
    if (index < std::ssize(list.judgements))
        next = canvas.write(next, engine::mark_of(list.judgements[index].verdict), role(Role::Bad));
    const std::string summary = narrator_for(position).summary(position.events(move));
    if (!summary.empty() && next.x + width_of(summary) <= cell.right())
        canvas.write(next + Point{1, 0}, summary, role(Role::Faint));
    canvas.on_click(cell, {.key = Key::OnItem, .item = index});
}

}  // namespace

void MoveList::paint(Canvas& canvas, Rect area) const {
    const Rect rows = area.without_top(1);
    const int count = last_move_number(history);
    const int wanted =
        selected ? move_number(history, *selected) - 1 - rows.height / 2 : count - rows_back - rows.height;
    const int first = std::clamp(wanted, 0, std::max(count - rows.height, 0));
    const int end = std::min(first + rows.height, count);

    const int number_width = std::max(width_of(concat(first + rows.height)), 2) + 1;
    const int column_width = (area.width - number_width - 1) / 2;
    const auto cell = [&](Rect row, Side side) {
        return Rect{row.x + number_width + 1 + (side == Side::O ? column_width : 0), row.y, column_width, 1};
    };
    canvas.fill(area.row(0), U'─', Role::Grid);
    for (const Side side : both_sides)
        canvas.write({cell(area.row(0), side).x - 1, area.y}, concat(' ', letter(side), ' '), ink_of(side));
    if (count == 0)
        canvas.write_left(rows.row(0).without_left(number_width + 1), "No moves yet", Role::Faint);

    // Empty rows are numbered too, as on a score sheet. That also keeps any two rows of the screen from being
    // alike, which curses would take for a reason to scroll.
    for (int number = first + 1; number <= first + rows.height; ++number)
        canvas.write_right({rows.x, rows.y + number - first - 1, number_width, 1}, concat(number, '.'),
                           Role::Faint);
    for (int index = std::max(2 * first - 1, 0); index < std::min(2 * end, history.length()); ++index) {
        const int row = move_number(history, index) - 1 - first;
        if (row >= 0 && row < rows.height)
            paint_move(canvas, cell(rows.row(row), history.positions()[index].to_move()), *this, index);
    }
    paint_scroll_marks(canvas, rows, first > 0, end < count);
}

int last_move_number(const History& history) {
    return history.length() == 0 ? 0 : move_number(history, history.length() - 1);
}

std::string move_label(const History& history, int index) {
    return concat(letter(history.positions()[index].to_move()), ' ',
                  move_text(history.game(), history.moves()[index]));
}

}  // namespace millstack::tui
