#include "tui/screen/look.hpp"

#include <string_view>

namespace millstack::tui {
namespace {

/// Each glyph that scenes use has a column. In ASCII, a board has # only for the cursor and * only for a
/// trail.
constexpr std::u32string_view unicode_glyphs = U"─│┌┐└┘═║╔╗╚╝━┃┏┓┗┛█▀▄▆▇▌▐░▒■·•●○×⌂►◄▲▼↑→↓←√";
constexpr std::u32string_view console_glyphs = U"─│┌┐└┘═║╔╗╚╝═║╔╗╚╝█▀▄██▌▐░▒■·••○*~►◄▲▼↑→↓←√";
constexpr std::u32string_view ascii_glyphs = U"-|++++=H++++******#####][::@.+@_%~><^v^>v<*";
static_assert(console_glyphs.size() == unicode_glyphs.size() && ascii_glyphs.size() == unicode_glyphs.size());

}  // namespace

char32_t stand_in(char32_t glyph, Glyphs glyphs) {
    if (glyph < 0x80 || glyphs == Glyphs::Unicode) return glyph;
    const std::size_t index = unicode_glyphs.find(glyph);
    if (index == std::u32string_view::npos) return glyphs == Glyphs::Ascii ? U'?' : glyph;
    return (glyphs == Glyphs::Ascii ? ascii_glyphs : console_glyphs)[index];
}

char32_t arrow_of(Direction direction) {
    return std::u32string_view(U"↑→↓←")[static_cast<int>(direction)];
}

}  // namespace millstack::tui
