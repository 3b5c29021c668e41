#pragma once

#include <string_view>

#include "tui/draw/canvas.hpp"

/// The drawings in assets/art. Each is centred at the top of its area.
namespace millstack::tui {

/// Paints large letters. Those after a '|' in the drawing have the second role. Returns the number of rows
/// painted, which is 0 if they don't fit.
int paint_banner(Canvas& canvas, Rect area, std::string_view name, Role role, Role second = Role::Text);

/// Paints a corner of a board. In the drawing, a run of X's or O's is a Kaos piece, and x or o is a stone.
void paint_thumbnail(Canvas& canvas, Rect area, std::string_view name);

}  // namespace millstack::tui
