#pragma once

#include <chrono>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// It ends by itself, so that a finished game lets the program sleep.
inline constexpr std::chrono::milliseconds confetti_time{2600};

/// Falls through the empty cells of `area`, mostly in the winner's colour.
void paint_confetti(Canvas& canvas, Rect area, Side winner, std::chrono::duration<double> elapsed);

}  // namespace millstack::tui
