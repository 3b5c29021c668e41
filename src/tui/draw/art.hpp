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

/// Text in large characters, which are drawn in square dots. At scale 1, a dot is one column wide and half a
/// row high.
class LargeText {
public:
    /// The bold font has the digits. The narrow one has ':' and '.' too.
    enum class Font : bool { Bold, Narrow };

    LargeText(std::string_view text, Font font);

    Size size(int scale) const;

    /// The largest scale, up to 6, at which the text fits in `room`. 0 if none does.
    int largest_scale(Size room, RenderMode mode) const;

    /// Paints the text in the fill colour of `role`, and keeps the background.
    void paint(Canvas& canvas, Rect area, int scale, Role role) const;

private:
    std::vector<std::string> dots_;  ///< One string for each row, with '#' for ink.
};

}  // namespace millstack::tui
