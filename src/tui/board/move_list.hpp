#pragma once

#include <span>

#include "millstack/engine/review.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A game's moves, one to a row, each with what it did. A click on a row is an OnItem with the move's index.
struct MoveList {
    const History& history;
    int last_shown;                                 ///< The index of the move to keep in view.
    std::optional<int> selected;                    ///< Centred and highlighted.
    std::span<const engine::Judgement> judgements;  ///< Marks the errors among them.
    bool last_unfolds = false;  ///< The last move is still being shown, so what it does is not given away.

    void paint(Canvas& canvas, Rect area) const;
};

/// "X a4-a7xf2".
std::string move_label(const History& history, int index);

}  // namespace millstack::tui
