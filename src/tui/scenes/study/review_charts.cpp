#include "tui/scenes/study/review_charts.hpp"

#include <algorithm>
#include <cmath>

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// Paints a bar from the middle of `column`, up for X or down for O, to the nearest half row.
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

/// A sign of one cell for a verdict. Question marks are avoided, since two neighbours would read as "??".
char32_t sign_of(engine::Verdict verdict) {
    return std::u32string_view(U"──·•×")[static_cast<int>(verdict)];
}

}  // namespace

void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played) {
    const Rect plot = area.without_left(2);
    canvas.put({area.x, plot.y}, canvas.sides().initial(Side::X), ink_of(Side::X));
    canvas.put({area.x, plot.bottom()}, canvas.sides().initial(Side::O), ink_of(Side::O));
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
            // The column shows its worst error, or else its last move.
            for (int index = end - 1; index >= first; --index) {
                if (judgements[index].is_error() && judgements[index].verdict > judgements[shown].verdict)
                    shown = index;
            }
            const engine::Judgement& judged = judgements[shown];
            paint_bar(canvas, column, judged.x_chance);
            if (begins_move && judged.is_error())
                canvas.put(column.centre(), sign_of(judged.verdict), ink_of(judged.mover));
        }
        canvas.on_click(column, {.key = Key::OnGraph, .item = shown + 1});
    }
}

void paint_review_table(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements) {
    constexpr int column_width = 6;
    constexpr int widest = 32;
    area.width = std::min(area.width, widest);
    const auto write_cell = [&](int row, Side side, std::string_view text, Role role) {
        Rect cell = area.row(row);
        cell.width -= side == Side::X ? column_width : 0;
        canvas.write_right(cell, text, role);
    };
    canvas.write_left(area.row(1), "Accuracy", Role::Strong);
    for (const Side side : both_sides) {
        write_cell(0, side, canvas.sides().name(side), ink_of(side));
        const std::optional<int> accuracy = accuracy_of(judgements, side);
        write_cell(1, side, accuracy ? fmt::format("{}%", *accuracy) : "-", Role::Strong);
    }

    using enum engine::Verdict;
    int row = 2;
    for (const engine::Verdict verdict : {Inaccuracy, Mistake, Blunder}) {
        canvas.put({area.x, area.y + row}, sign_of(verdict), Role::Strong);
        canvas.write_left(area.row(row).without_left(2), name_of(verdict), Role::Text);
        for (const Side side : both_sides) {
            const auto count = std::ranges::count_if(judgements, [&](const engine::Judgement& judged) {
                return judged.mover == side && judged.verdict == verdict;
            });
            write_cell(row, side, std::to_string(count), count > 0 ? Role::Text : Role::Faint);
        }
        ++row;
    }
}

}  // namespace millstack::tui
