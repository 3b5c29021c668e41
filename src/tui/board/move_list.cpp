#include "tui/board/move_list.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/narrator.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

/// What the move did, up against the right of the row.
void paint_summary(Canvas& canvas, Rect row, const Position& position, const Move& move) {
    const std::vector<Message> parts = narrator_for(position).summary(position.events(move), row.width);
    int width = 0;
    for (const Message& part : parts) width += width_of(part.text);
    if (width > row.width) return;
    Point next{row.right() + 1 - width, row.y};
    for (const Message& part : parts) next = canvas.write(next, part.text, part.role);
}

}  // namespace

void MoveList::paint(Canvas& canvas, Rect area) const {
    paint_heading(canvas, area.row(0), "Moves");
    const Rect rows = area.without_top(1);
    const int length = history.length();
    if (length == 0) canvas.write_left(rows.row(0), "None yet", Role::Faint);

    const int wanted = selected ? *selected - rows.height / 2 : last_shown + 1 - rows.height;
    const int first = std::clamp(wanted, 0, std::max(length - rows.height, 0));
    const int end = std::min(first + rows.height, length);
    const int number_width = std::max(width_of(concat(end)), 2);
    for (int index = first; index < end; ++index) {
        const Rect row = rows.row(index - first);
        const Position& position = history.positions()[index];
        const Move& move = history.moves()[index];
        const bool chosen = selected == index;

        Point next = canvas.write_right({row.x, row.y, number_width, 1}, concat(index + 1),
                                        chosen ? Role::Selected : Role::Faint);
        next = canvas.write(next, concat(' ', letter(position.to_move()), ' '),
                            chosen ? Role::Selected : ink_of(position.to_move()));
        next = canvas.write(next, move_text(history.game(), move), chosen ? Role::Selected : Role::Text);
        if (index < std::ssize(judgements))
            next = canvas.write(next, engine::mark_of(judgements[index].verdict), Role::Bad);
        if (!last_unfolds || index + 1 < length)
            paint_summary(canvas, {next.x + 1, row.y, row.right() - next.x - 1, 1}, position, move);
        canvas.on_click(row, {.key = Key::OnItem, .item = index});
    }
    paint_scroll_marks(canvas, rows, first > 0, end < length);
}

std::string move_label(const History& history, int index) {
    return concat(letter(history.positions()[index].to_move()), ' ',
                  move_text(history.game(), history.moves()[index]));
}

}  // namespace millstack::tui
