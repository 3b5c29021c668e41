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

/// A large digit is drawn in square dots. At scale 1, a dot is one column wide and half a row high.
Size digit_size(int scale);

/// The largest scale, up to 6, at which a digit fits in `room`. 0 if none does.
int largest_digit_scale(Size room, RenderMode mode);

/// Paints a digit in the fill colour of `role`, and keeps the background.
void paint_digit(Canvas& canvas, Rect area, int digit, int scale, Role role);

}  // namespace millstack::tui
