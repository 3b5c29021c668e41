// Measuring text in cells, and making it fit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace millstack::tui {

/// The number of cells that a character takes. It calls wcwidth, not a Unicode library, because curses places
/// characters by wcwidth, and the two must agree. A character that the locale doesn't know takes one cell.
int cells_for(char32_t glyph);

/// The number of cells that UTF-8 text takes.
int width_of(std::string_view text);

/// Breaks the text into lines of at most `width` cells, between words and at each newline.
std::vector<std::string> wrap(std::string_view text, int width);

/// Returns the text, shortened and ended with dots if it is wider than `width`.
std::string fitted(std::string_view text, int width);

}  // namespace millstack::tui
