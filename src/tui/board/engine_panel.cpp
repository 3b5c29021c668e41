#include "tui/board/engine_panel.hpp"

#include <cmath>

#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {

void paint_evaluation_bar(Canvas& canvas, Rect row, double x_chance, std::string_view words) {
    // Only a certain win fills it.
    const int margin = x_chance > 0 && x_chance < 1 ? 1 : 0;
    const int x_cells =
        std::clamp(static_cast<int>(std::lround(x_chance * row.width)), margin, row.width - margin);
    const int start = (row.width - width_of(words)) / 2;
    for (int x = 0; x < row.width; ++x) {
        const Point place{row.x + x, row.y};
        const Side side = x < x_cells ? Side::X : Side::O;
        const bool in_words = x >= start && x - start < std::ssize(words);
        const char32_t filler = side == Side::O && !canvas.look().colour ? U'·' : U' ';
        canvas.put(place, in_words ? static_cast<char32_t>(words[x - start]) : filler, piece_of(side));
    }
}

void paint_engine_lines(Canvas& canvas, Rect area, const Position& position,
                        std::span<const engine::ScoredMove> moves) {
    for (int index = 0; index < std::min<std::ptrdiff_t>(area.height, std::ssize(moves)); ++index) {
        const Rect row = area.row(index);
        const engine::ScoredMove& scored = moves[index];
        const std::string label = controller::standing_label(scored.score, position.to_move());
        canvas.write_right(row, label, index == 0 ? Role::Strong : Role::Text);
        Point next{row.x, row.y};
        for (const Move& move : scored.line) {
            const std::string text = move_text(position.game(), move);
            if (next.x + width_of(text) > row.right() - width_of(label)) break;
            next = canvas.write(next, text, next.x == row.x ? Role::Strong : Role::Faint) + Point{1, 0};
        }
        canvas.on_click(row, {.key = Key::OnLine, .item = index});
    }
}

std::map<Spot, SpotVerdict> spot_verdicts(Side mover, const Turn& turn,
                                          std::span<const engine::ScoredMove> moves) {
    std::map<Spot, SpotVerdict> verdicts;
    for (const engine::ScoredMove& scored : moves) {
        const Move& move = scored.move;
        const Spot spot = turn.step() == Step::Lift   ? *move.from
                          : turn.step() == Step::Take ? *move.take
                                                      : move.to;
        const engine::Verdict verdict = verdict_on(scored.score, moves.front().score);
        const Role fill = verdict == engine::Verdict::Best   ? Role::Option
                          : verdict == engine::Verdict::Good ? Role::Bright
                                                             : Role::Shelf;
        verdicts.try_emplace(spot, SpotVerdict{controller::standing_label(scored.score, mover),
                                               controller::standing_tag(scored.score, mover), fill});
    }
    return verdicts;
}

}  // namespace millstack::tui
