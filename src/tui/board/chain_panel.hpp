// What the side panel shows during a cascade. Neither part tells how the chain will end.
#pragma once

#include "millstack/rules/game.hpp"
#include "tui/board/animation.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// For a running cascade: the number of topples so far, in a digit that grows with it.
void paint_chain_count(Canvas& canvas, Rect area, const Moment& moment);

/// For a paused cascade: the stacks that have fallen, the pieces of the one that is falling, and the stacks
/// that wait. A click on a row is a Key::OnDeal with the number of its deal.
void paint_chain_account(Canvas& canvas, Rect area, const Game& game, const Chain& chain,
                         const Moment& moment);

}  // namespace millstack::tui
