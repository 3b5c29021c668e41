#pragma once

#include <string_view>

#include "tui/screen/canvas.hpp"

/// The drawings in assets/art. Each is painted at the top of its area, in the middle.
namespace millstack::tui {

/// Large letters in one colour, or in two on either side of a '|'. ASCII has drawings of its own.
/// Returns the number of rows painted, which is 0 if they don't fit.
int paint_lettering(Canvas& canvas, Rect area, std::string_view name, Role role, Role second = Role::Text);

/// A corner of a board. A run of X's or O's in the drawing is a Kaos piece, and an x or an o is a stone.
void paint_vignette(Canvas& canvas, Rect area, std::string_view name);

}  // namespace millstack::tui
