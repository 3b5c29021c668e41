// Measuring text in cells, and making it fit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace millstack::tui {

/// What the locale doesn't know is drawn in one cell.
int cells_for(char32_t glyph);

/// The number of cells that UTF-8 text takes.
int width_of(std::string_view text);

/// Lines of at most `width` cells. A newline begins a new one.
std::vector<std::string> wrap(std::string_view text, int width);

/// The text, or as much of it as fits and then dots.
std::string fitted(std::string_view text, int width);

}  // namespace millstack::tui
