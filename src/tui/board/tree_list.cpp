#include "tui/board/tree_list.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/move_list.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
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

std::string TreeList::text_of(const controller::Study& study, Node node, Item::Kind kind) {
    const History& game = study.game().history;
    std::string move = move_text(game.game(), study.tree().move(node)) + study.tree().notes(node).mark;
    if (kind == Item::Kind::Answer) return move;
    return fmt::format("{}{}{}", move_number(game, study.tree().ply(node) - 1),
                       mover_of(study, node) == Side::X ? ". " : "... ", move);
}

void TreeList::lay_out(const controller::Study& study, int width) {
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

void TreeList::paint(Canvas& canvas, Rect area, const controller::Study& study,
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
    // In the heading, as beside a move they would hide half of its mark.
    paint_scroll_marks(canvas, area.row(0).inset(2, 0), first > 0, false);
    paint_scroll_marks(canvas, area.row(0), false, first + rows.height < count);
}

}  // namespace millstack::tui
