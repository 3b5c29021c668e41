#pragma once

#include "tui/board/view_model.hpp"
#include "tui/draw/canvas.hpp"

/// The card of each player: name, clock and pieces.
namespace millstack::tui {

inline constexpr int card_rows = 2;

/// Paints a side's name and clock, and below them its pieces in hand, or on the board once the hand is empty.
/// A card of one row has no clock.
void paint_player_card(Canvas& canvas, Rect area, const BoardViewModel& model, Side side);

/// The fill of a side's card or hand.
Role card_role(const BoardViewModel& model, Side side);

/// Paints the turn marker, the side's letter and the player's name, which is cut to fit `row`.
void paint_name(Canvas& canvas, Rect row, const BoardViewModel& model, Side side);
inline constexpr int name_indent = 5;

/// Paints the clock at the right of `row`. Returns the rest of the row.
Rect paint_time(Canvas& canvas, Rect row, const BoardViewModel& model, Side side);

/// "►X 4:58  O 5:00", for a header that covers the cards.
std::string clocks_line(const controller::Clock& clock);

}  // namespace millstack::tui
