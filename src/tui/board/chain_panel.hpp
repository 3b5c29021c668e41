// What the side panel shows during a cascade. Neither part tells more of the chain than is known so far.
#pragma once

#include <string>
#include <string_view>

#include "millstack/rules/game.hpp"
#include "tui/board/animation.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// "1st" to "9th". No chain has more than nine topples.
std::string ordinal(int number);

/// "up", "right", "down" or "left".
std::string_view word_for(Direction direction);

/// For a running cascade: the number of topples so far, in a digit that grows with it.
void paint_chain_count(Canvas& canvas, Rect area, const Moment& moment);

/// For a paused cascade: the stacks that have fallen, the pieces of the one that is falling, and the stacks
/// that wait. A click on a row is a Key::OnDeal with the number of its deal.
void paint_chain_account(Canvas& canvas, Rect area, const Game& game, const Chain& chain,
                         const Moment& moment);

}  // namespace millstack::tui
