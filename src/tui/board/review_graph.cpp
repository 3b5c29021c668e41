#include "tui/board/review_graph.hpp"

#include <cmath>

namespace millstack::tui {
namespace {

/// In half rows, away from the middle of `column`.
void paint_bar(Canvas& canvas, Rect column, double x_chance) {
    const int reach = column.height / 2;
    const Side leader = x_chance >= 0.5 ? Side::X : Side::O;
    const int halves = static_cast<int>(std::lround(std::abs(x_chance - 0.5) * 4 * reach));
    for (int row = 0; row * 2 < halves; ++row) {
        const char32_t half = leader == Side::X ? U'▄' : U'▀';
        const int y = leader == Side::X ? column.y + reach - 1 - row : column.y + reach + 1 + row;
        canvas.put({column.x, y}, halves - row * 2 > 1 ? U'█' : half, ink_of(leader));
    }
}

}  // namespace

void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int selected) {
    const Rect plot{area.x + 2, area.y, area.width - 2, area.height - 1};
    canvas.put({area.x, plot.y}, U'X', ink_of(Side::X));
    canvas.put({area.x, plot.bottom()}, U'O', ink_of(Side::O));
    canvas.fill(plot.row(plot.height / 2), U'─', Role::Grid);
    if (length == 0) return;

    for (int x = 0; x < plot.width; ++x) {
        // A column stands for several moves of a long game, or for part of one move of a short one.
        const int first = x * length / plot.width;
        const int end = std::max((x + 1) * length / plot.width, first + 1);
        const Rect column{plot.x + x, plot.y, 1, plot.height};
        canvas.on_click({column.x, area.y, 1, area.height}, {.key = Key::OnItem, .item = first});
        if (selected >= first && selected < end) canvas.put({column.x, area.bottom()}, U'▲', Role::Strong);
        if (end > std::ssize(judgements)) continue;

        paint_bar(canvas, column, judgements[end - 1].x_chance());
        const bool is_first_column = x == 0 || (x - 1) * length / plot.width < first;
        if (is_first_column &&
            std::ranges::any_of(judgements.subspan(first, end - first), &engine::Judgement::is_error)) {
            canvas.put(column.centre(), U'?', Role::Bad);
        }
    }
}

}  // namespace millstack::tui
