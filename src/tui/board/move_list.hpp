#pragma once

#include <span>

#include "millstack/engine/review.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A game's moves as its file numbers them: X's and O's side by side. A click on one is an OnItem with its
/// index.
struct MoveList {
    const History& history;
    int rows_back = 0;                              ///< How far it is scrolled back from the last move.
    std::optional<int> selected;                    ///< Centred and highlighted.
    std::span<const engine::Judgement> judgements;  ///< Marks the errors among them.

    void paint(Canvas& canvas, Rect area) const;
};

/// The number of the last move, or 0.
int last_move_number(const History& history);

/// "X a4-a7xf2".
std::string move_label(const History& history, int index);

}  // namespace millstack::tui
