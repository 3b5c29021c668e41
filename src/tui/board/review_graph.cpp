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

/// One cell each, and none a question mark, so that neighbours can't be read as one mark.
char32_t sign_of(engine::Verdict verdict) {
    return std::u32string_view(U"──·•×")[static_cast<int>(verdict)];
}

void paint_legend(Canvas& canvas, Rect row) {
    using enum engine::Verdict;
    Point next{row.x, row.y};
    const bool roomy = row.width >= 34;
    for (const engine::Verdict verdict : {Inaccuracy, Mistake, Blunder}) {
        const std::string_view name = roomy || verdict != Inaccuracy ? name_of(verdict) : mark_of(verdict);
        canvas.put(next, sign_of(verdict), Role::Strong);
        next = canvas.write(next + Point{2, 0}, name, Role::Faint) + Point{roomy ? 2 : 1, 0};
    }
}

}  // namespace

void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played) {
    paint_legend(canvas, area.row(0));
    const Rect plot = area.without_top(1).without_left(2);
    canvas.put({area.x, plot.y}, U'X', ink_of(Side::X));
    canvas.put({area.x, plot.bottom()}, U'O', ink_of(Side::O));
    canvas.fill(plot.row(plot.height / 2), U'─', Role::Grid);
    if (length == 0) return;

    for (int x = 0; x < plot.width; ++x) {
        // A column stands for several moves of a long game, or for part of one move of a short one.
        const int first = x * length / plot.width;
        const int end = std::max((x + 1) * length / plot.width, first + 1);
        const bool begins_move = x == 0 || (x - 1) * length / plot.width < first;
        const Rect column{plot.x + x, plot.y, 1, plot.height};
        const bool is_here = begins_move && played > first && played <= end;
        if (is_here) canvas.fill(column, U'│', Role::Strong);

        int shown = end - 1;
        if (end <= std::ssize(judgements)) {
            // It shows the state after its worst error, or else after its last move.
            for (int index = end - 1; index >= first; --index) {
                if (judgements[index].is_error() && judgements[index].verdict > judgements[shown].verdict)
                    shown = index;
            }
            const engine::Judgement& judged = judgements[shown];
            paint_bar(canvas, column, judged.x_chance());
            if (begins_move && judged.is_error())
                canvas.put(column.centre(), sign_of(judged.verdict), ink_of(judged.mover));
        }
        canvas.on_click(column, {.key = Key::OnStep, .item = shown + 1});
    }
}

}  // namespace millstack::tui
