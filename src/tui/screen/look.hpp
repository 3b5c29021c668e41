#pragma once

#include <cstdint>

#include "millstack/rules/event.hpp"

namespace millstack::tui {

/// The characters that a terminal can draw, from most to fewest.
enum class Glyphs : std::uint8_t {
    Unicode,  ///< With eighths and quarters of a cell, which make a stone round.
    Console,  ///< What the Linux console's font has.
    Ascii,
};

/// What the screen can show.
struct Look {
    Glyphs glyphs = Glyphs::Unicode;
    bool colour = true;

    bool ascii() const { return glyphs == Glyphs::Ascii; }

    /// Whether pieces can be coloured shapes. Otherwise they are outlines.
    bool has_shapes() const { return colour && !ascii(); }
    bool has_fine_shapes() const { return colour && glyphs == Glyphs::Unicode; }
};

/// `glyph` itself, or the nearest that these glyphs have.
char32_t stand_in(char32_t glyph, Glyphs glyphs);

/// ↑ → ↓ or ←.
char32_t arrow_of(Direction direction);

}  // namespace millstack::tui
