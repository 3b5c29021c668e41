#pragma once

#include <span>

#include "millstack/engine/review.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Who stood better through a game of `length` moves: X's bars rise from the middle and O's hang from it.
/// The bottom row marks the errors and the `selected` move. A click is an OnItem with a move's index.
void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int selected);

}  // namespace millstack::tui
