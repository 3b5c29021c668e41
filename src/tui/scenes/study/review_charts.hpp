// The graph and the table of a review.
#pragma once

#include <span>

#include "millstack/engine/judgement.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// Paints the graph of a game of `length` moves, with a vertical line after `played` moves. X's bars rise
/// from the axis, and O's hang from it. On the axis, each column marks its worst error. A click is a
/// Key::OnGraph with a number of moves.
void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played);

inline constexpr int review_table_rows = 5;

/// Paints each side's accuracy and its numbers of errors. The table is also the legend of the graph.
void paint_review_table(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements);

}  // namespace millstack::tui
