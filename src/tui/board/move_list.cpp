#include "tui/board/move_list.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/narrator.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {

SheetColumns::SheetColumns(Rect whole, int highest_number)
    : area(whole), number_width(std::max(width_of(fmt::format("{}", highest_number)), 2) + 1) {}

Rect SheetColumns::cell(int y, Side side) const {
    const int width = (area.width - number_width - 1) / 2;
    return {area.x + number_width + 1 + (side == Side::O ? width : 0), y, width, 1};
}

void SheetColumns::paint_heading(Canvas& canvas) const {
    canvas.fill(area.row(0), U'─', Role::Grid);
    for (const Side side : both_sides)
        canvas.write({cell(area.y, side).x - 1, area.y}, fmt::format(" {} ", letter(side)), ink_of(side));
}

void paint_move_cell(Canvas& canvas, Rect cell, const History& history, int index, std::string_view mark,
                     std::optional<Role> fill) {
    const Position& position = history.positions()[index];
    const Move& move = history.moves()[index];
    canvas.fill(cell, U' ', fill.value_or(Role::Text));
    std::string text = move_text(history.game(), move);
    if (width_of(text) + width_of(mark) > cell.width)
        std::erase(text, '-');  // Half a mark would be another mark.
    Point next = canvas.write({cell.x, cell.y}, text, fill.value_or(Role::Text));
    next = canvas.write(next, mark, fill.value_or(mark.starts_with('!') ? Role::Good : Role::Bad));
    const std::string summary = narrator_for(position).summary(position.events(move));
    if (!summary.empty() && next.x + width_of(summary) < cell.right())
        canvas.write(next + Point{1, 0}, summary, fill.value_or(Role::Faint));
}

void MoveList::paint(Canvas& canvas, Rect area) const {
    const Rect rows = area.without_top(1);
    const int count = last_move_number(history);
    const int first = std::clamp(count - rows_back - rows.height, 0, std::max(count - rows.height, 0));
    const int end = std::min(first + rows.height, count);

    const SheetColumns columns(area, first + rows.height);
    columns.paint_heading(canvas);
    if (count == 0)
        canvas.write_left(rows.row(0).without_left(columns.number_width + 1), "No moves yet", Role::Faint);

    // Empty rows are numbered too, as on a score sheet. That also keeps any two rows of the screen from being
    // alike, which curses would take for a reason to scroll.
    for (int number = first + 1; number <= first + rows.height; ++number)
        canvas.write_right(columns.number(rows.y + number - first - 1), fmt::format("{}.", number),
                           Role::Faint);
    for (int index = std::max(2 * first - 1, 0); index < std::min(2 * end, history.length()); ++index) {
        const int row = move_number(history, index) - 1 - first;
        if (row >= 0 && row < rows.height)
            paint_move_cell(canvas, columns.cell(rows.y + row, history.positions()[index].to_move()), history,
                            index);
    }
    paint_scroll_marks(canvas, rows, first > 0, end < count);
}

int last_move_number(const History& history) {
    return history.length() == 0 ? 0 : move_number(history, history.length() - 1);
}

std::string move_label(const History& history, int index) {
    return fmt::format("{} {}", letter(history.positions()[index].to_move()),
                       move_text(history.game(), history.moves()[index]));
}

}  // namespace millstack::tui
