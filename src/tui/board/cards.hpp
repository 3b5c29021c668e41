#pragma once

#include "tui/board/picture.hpp"
#include "tui/screen/canvas.hpp"

/// What is shown of each player.
namespace millstack::tui {

inline constexpr int card_rows = 2;

/// A side's name and time, over the pieces that it has left to place, or after that its pieces on the board.
/// In one row there is no time.
void paint_player_card(Canvas& canvas, Rect area, const Picture& picture, Side side);

/// The fill of a side's card or hand.
Role card_role(const Picture& picture, Side side);

/// The mark of whose turn it is, the side's letter, and its name, which is cut to fit `row`.
void paint_name(Canvas& canvas, Rect row, const Picture& picture, Side side);
inline constexpr int name_indent = 5;

/// At the right of `row`. Returns the rest of it.
Rect paint_time(Canvas& canvas, Rect row, const Picture& picture, Side side);

/// "►X 4:58  O 5:00", for a header that covers the cards.
std::string clocks_line(const controller::Clock& clock);

}  // namespace millstack::tui
