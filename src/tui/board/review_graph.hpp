#pragma once

#include <span>

#include "millstack/engine/review.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Who stood better through a game of `length` moves: X's bars rise from the axis and O's hang from it.
/// On the axis, each column shows its worst error in a sign that the top row explains. `played` moves are
/// behind the upright line. A click is an OnStep with a number of moves.
void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played);

}  // namespace millstack::tui
