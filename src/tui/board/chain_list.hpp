#pragma once

#include "millstack/rules/game.hpp"
#include "tui/board/animation.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A row for each topple, with the piece that is moving lit. A click on a piece is an OnStep with its step.
void paint_chain(Canvas& canvas, Rect area, const Game& game, const Chain& chain, const Moment& moment);

}  // namespace millstack::tui
