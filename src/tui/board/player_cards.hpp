#pragma once

#include "tui/board/view_model.hpp"
#include "tui/draw/canvas.hpp"

/// The card of each player: name, pieces and clock.
namespace millstack::tui {

/// How many rows a card gives to each of the parts under the player's name.
struct CardRows {
    int pieces = 0;  ///< 1 for three numbers, and 3 for a row of pips with each.
    int clock =
        0;  ///< For the time in large digits. It stands beside the name too, where it can be read as text.

    int total() const { return 1 + pieces + clock; }
};

/// Paints a side's name, its pieces in hand, on the board and lost, and its time. A card of one row has a pip
/// for each piece.
void paint_player_card(Canvas& canvas, Rect area, CardRows rows, const BoardViewModel& model, Side side);

/// The fill of a side's card or hand.
Role card_role(const BoardViewModel& model, Side side);

/// Paints the turn marker, the side's letter and the player's name, which is cut to fit `row`.
void paint_name(Canvas& canvas, Rect row, const BoardViewModel& model, Side side);
inline constexpr int name_indent = 5;

/// Paints the clock at the right of `row`. Returns the rest of the row.
Rect paint_time(Canvas& canvas, Rect row, const BoardViewModel& model, Side side);

/// "►X 4:58  O 5:00", for a header that covers the cards.
std::string clocks_line(const controller::Clock& clock, const SideNames& sides);

}  // namespace millstack::tui
