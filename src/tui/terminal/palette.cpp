#include "tui/terminal/palette.hpp"

#include <algorithm>

#define NCURSES_NOMACROS 1
#include <curses.h>

namespace millstack::tui {
namespace {

#if NCURSES_VERSION_PATCH >= 20170401 && NCURSES_EXT_COLORS

/// On a direct-colour terminal a colour's number is its RGB value, except that up to the first 256 numbers
/// may still mean the palette. One step of red lifts a black or a pure blue out of those.
int number_of(short colour) {
    const bool direct = COLORS >= 1 << 24;
    if (!direct || colour == TextStyle::terminal_default) return colour;
    const int rgb = rgb_of(colour);
    return rgb < 256 ? rgb | 0x010000 : rgb;
}

void define_pair(short pair, const TextStyle& style) {
    init_extended_pair(pair, number_of(style.foreground), number_of(style.background));
}

#else  // Before 6.1, ncurses knows no direct colour.

void define_pair(short pair, const TextStyle& style) {
    init_pair(pair, style.foreground, style.background);
}

#endif

}  // namespace

int Palette::colours() {
    return COLOR_PAIRS >= 64 ? COLORS : 0;
}

short Palette::pair_for(const TextStyle& style) {
    const Pair wanted{style.foreground, style.background};
    const auto number = static_cast<short>(std::ranges::find(pairs_, wanted) - pairs_.begin());
    if (number == std::ssize(pairs_)) {
        pairs_.push_back(wanted);
        define_pair(number, style);
    }
    return number;
}

}  // namespace millstack::tui
