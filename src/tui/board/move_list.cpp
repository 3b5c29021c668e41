#include "tui/board/move_list.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/board_view.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// The columns of a score sheet: the move's number, X's move and O's.
struct SheetColumns {
    Rect area;
    int number_width;

    SheetColumns(Rect whole, int highest_number);
    Rect number(int y) const { return {area.x, y, number_width, 1}; }
    Rect cell(int y, Side side) const;

    /// Paints the sides' letters in the top row.
    void paint_heading(Canvas& canvas) const;
};

SheetColumns::SheetColumns(Rect whole, int highest_number)
    : area(whole), number_width(std::max(width_of(std::to_string(highest_number)), 2) + 1) {}

Rect SheetColumns::cell(int y, Side side) const {
    constexpr int widest_cell = 18;  // Further apart, a move and its answer would not be read together.
    const int width = std::min((area.width - number_width - 1) / 2, widest_cell);
    return {area.x + number_width + 1 + (side == Side::O ? width : 0), y, width, 1};
}

void SheetColumns::paint_heading(Canvas& canvas) const {
    canvas.fill(area.row(0), U'─', Role::Grid);
    for (const Side side : both_sides)
        canvas.write({cell(area.y, side).x - 1, area.y}, fmt::format(" {} ", canvas.sides().name(side)),
                     ink_of(side));
}

/// Paints a move with a mark such as "??", and its summary if there is room. `fill` highlights the cell.
void paint_move_cell(Canvas& canvas, Rect cell, const History& history, int index, std::string_view mark = {},
                     std::optional<Role> fill = {}) {
    const Position& position = history.positions()[index];
    const Move& move = history.moves()[index];
    canvas.fill(cell, U' ', fill.value_or(Role::Text));
    std::string text = move_text(history.game(), move);
    if (width_of(text) + width_of(mark) > cell.width)
        std::erase(text, '-');  // Make room, since "??" cut in half would read as "?".
    Point next = canvas.write({cell.x, cell.y}, text, fill.value_or(Role::Text));
    next = canvas.write(next, mark, fill.value_or(mark.starts_with('!') ? Role::Good : Role::Bad));
    const std::string summary = narrator_for(position).summary(history.events_of_move(index));
    if (!summary.empty() && next.x + width_of(summary) < cell.right())
        canvas.write(next + Point{1, 0}, summary, fill.value_or(Role::Faint));
}

}  // namespace

void MoveList::add_keys(KeyTable& keys, const History& history) {
    const auto scroll = [this, &history](const Input& input) {
        const int furthest = std::max(last_move_number(history) - visible_rows_, 0);
        rows_back_ = std::clamp(rows_back_ - input.rows_moved(visible_rows_ - 1), 0, furthest);
    };
    keys.add(KeySet(Key::PageUp) | Key::PageDown | Key::WheelUp | Key::WheelDown, scroll)
        .help("scroll the moves");
}

void MoveList::paint(Canvas& canvas, Rect area, const History& history, std::optional<int> shown) const {
    const Rect rows = area.without_top(1);
    visible_rows_ = rows.height;
    const int count = last_move_number(history);
    const int first = shown
                          ? first_shown(move_number(history, std::max(*shown - 1, 0)) - 1, count, rows.height)
                          : std::clamp(count - rows_back_ - rows.height, 0, std::max(count - rows.height, 0));
    const int end = std::min(first + rows.height, count);

    const SheetColumns columns(area, first + rows.height);
    columns.paint_heading(canvas);
    if (count == 0)
        canvas.write_left(rows.row(0).without_left(columns.number_width + 1), "No moves yet", Role::Faint);

    for (int number = first + 1; number <= end; ++number)
        canvas.write_right(columns.number(rows.y + number - first - 1), fmt::format("{}.", number),
                           Role::Faint);
    for (int index = std::max(2 * first - 1, 0); index < std::min(2 * end, history.length()); ++index) {
        const int row = move_number(history, index) - 1 - first;
        if (row < 0 || row >= rows.height) continue;
        const Rect cell = columns.cell(rows.y + row, history.positions()[index].to_move());
        paint_move_cell(canvas, cell, history, index, {},
                        shown == index + 1 ? std::optional(Role::Focus) : std::nullopt);
        canvas.on_click(cell, {.key = Key::OnMove, .item = index + 1});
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

std::string numbered_move_label(const History& history, int index) {
    return fmt::format("{}. {}", move_number(history, index), move_label(history, index));
}

namespace {

Side mover_of(const controller::Study& study, controller::Study::Node node) {
    const Side first = study.game().history.start().to_move();
    return study.tree().ply(node) % 2 == 1 ? first : opponent(first);
}

/// Deeper variations would leave no room for a move.
int indent_of(int nesting) {
    return 2 + std::min(nesting, 4);
}

}  // namespace

std::string VariationList::text_of(const controller::Study& study, Node node, Item::Kind kind) {
    const History& game = study.game().history;
    std::string move = move_text(game.game(), study.tree().move(node)) + study.tree().notes(node).mark;
    if (kind == Item::Kind::Answer) return move;
    return fmt::format("{}{} {}", move_number(game, study.tree().ply(node) - 1),
                       mover_of(study, node) == Side::X ? "." : "...", move);
}

void VariationList::lay_out(const controller::Study& study, int width) {
    using enum Item::Kind;
    const records::MoveTree& tree = study.tree();
    items_.clear();
    Point next{0, -1};
    const auto add_comment = [&](Node node) {
        if (!tree.notes(node).text().empty())
            items_.push_back({node, Comment, ++next.y, std::max(indent_of(tree.nesting(node)), 4)});
    };
    add_comment(Node::Root);
    for (const auto [node, opens_variation] : tree.in_reading_order()) {
        const bool follows_on = !opens_variation && !items_.empty() && items_.back().kind != Comment &&
                                items_.back().node == tree.parent(node);
        const bool answers = follows_on && mover_of(study, node) == Side::O;
        if (tree.nesting(node) == 0) {
            items_.push_back({node, MainMove, answers ? next.y : ++next.y, 0});
        } else {
            const Item::Kind kind = opens_variation ? Opening : answers ? Answer : Numbered;
            const int length = width_of(text_of(study, node, kind));
            if (!follows_on || next.x + length >= width) next = {indent_of(tree.nesting(node)), next.y + 1};
            items_.push_back({node, kind, next.y, next.x});
            next.x += length + 1;
        }
        add_comment(node);
    }
}

void VariationList::paint(Canvas& canvas, Rect area, const controller::Study& study,
                          std::span<const engine::Judgement> judgements, Role fill) {
    if (const std::pair wanted(study.revision(), area.width); std::exchange(laid_out_for_, wanted) != wanted)
        lay_out(study, area.width);
    const records::MoveTree& tree = study.tree();
    const History& game = study.game().history;
    const SheetColumns columns(area, last_move_number(game));
    const Rect rows = area.without_top(1);
    columns.paint_heading(canvas);
    if (items_.empty()) {
        canvas.write_left(rows.row(0).without_left(columns.number_width + 1), "No moves yet", Role::Faint);
        return;
    }

    const auto current = std::ranges::find(items_, study.node(), &Item::node);
    const int count = items_.back().row + 1;
    const int middle = current == items_.end() ? 0 : current->row;
    const int first = std::clamp(middle - (rows.height - 1) / 2, 0, std::max(count - rows.height, 0));
    for (auto item = std::ranges::lower_bound(items_, first, {}, &Item::row);
         item != items_.end() && item->row < first + rows.height; ++item) {
        Rect place = rows.row(item->row - first).without_left(item->x);
        const bool lit = item == current;
        if (item->kind == Item::Kind::Comment) {
            place.width -= 1;
            canvas.write_left(place, printable(tree.notes(item->node).text(), place.width), Role::Faint);
        } else if (item->kind == Item::Kind::MainMove) {
            const int index = tree.ply(item->node) - 1;
            const bool judged = index < std::ssize(judgements);
            canvas.write_right(columns.number(place.y), fmt::format("{}.", move_number(game, index)),
                               Role::Faint);
            place = columns.cell(place.y, mover_of(study, item->node));
            paint_move_cell(canvas, place, game, index,
                            judged ? mark_of(judgements[index].verdict) : tree.notes(item->node).mark,
                            lit ? std::optional(fill) : std::nullopt);
        } else {
            if (item->kind == Item::Kind::Opening) canvas.put({place.x - 2, place.y}, U'└', Role::Grid);
            place.width =
                canvas.write_left(place, text_of(study, item->node, item->kind), lit ? fill : Role::Text).x -
                place.x;
        }
        canvas.on_click(place, {.key = Key::OnItem, .item = static_cast<int>(item->node)});
    }
    // The scroll marks go in the heading. Beside a move, they would hide half of a mark such as "??".
    paint_scroll_marks(canvas, area.row(0).inset(2, 0), first > 0, false);
    paint_scroll_marks(canvas, area.row(0), false, first + rows.height < count);
}

}  // namespace millstack::tui
