#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "millstack/rules/side.hpp"

namespace millstack::tui {

/// What a cell is for. Scenes paint roles, and a theme gives each its colours.
enum class Role : std::uint8_t {
    // Text on the terminal's own background.
    Text,
    Strong,
    Faint,
    Grid,
    Remark,
    Good,
    Bad,
    XInk,
    OInk,

    // Fills: a background, and a colour for text on it.
    Bar,
    BarTitle,
    Notice,
    Focus,  ///< The accent. It means "look here", so only one thing on a screen has it.
    Surface,
    Frame,
    PastFrame,  ///< The frame of a board that is paused, or shows an earlier move.
    Shelf,
    Line,
    Lit,     ///< The place of the last move, or of a topple.
    Bright,  ///< The strongest mark after Focus.
    Option,
    Wrong,  ///< A move that the review calls an error.
    Card,
    CardToMove,
    IdleClock,  ///< The digits of a clock that is not running.
    Urgent,     ///< A clock that is about to run out.
    XPiece,
    OPiece,
    XSheen,
    OSheen,
    XGhost,
    OGhost,
};
inline constexpr int role_count = static_cast<int>(Role::OGhost) + 1;

/// The names that theme files use, in the order of Role.
inline constexpr std::array<std::string_view, role_count> role_names{
    "text",       "strong", "faint",     "grid",    "remark",  "good",    "bad",     "x-ink",
    "o-ink",      "bar",    "bar-title", "notice",  "focus",   "surface", "frame",   "past-frame",
    "shelf",      "line",   "lit",       "bright",  "option",  "wrong",   "card",    "card-to-move",
    "idle-clock", "urgent", "x-piece",   "o-piece", "x-sheen", "o-sheen", "x-ghost", "o-ghost"};

constexpr Role ink_of(Side side) {
    return side == Side::X ? Role::XInk : Role::OInk;
}

constexpr Role piece_of(Side side) {
    return side == Side::X ? Role::XPiece : Role::OPiece;
}

/// The highlight on a piece.
constexpr Role sheen_of(Side side) {
    return side == Side::X ? Role::XSheen : Role::OSheen;
}

/// The faint fill of a piece that is only previewed.
constexpr Role ghost_of(Side side) {
    return side == Side::X ? Role::XGhost : Role::OGhost;
}

/// Colours are numbers in xterm's palette.
struct TextStyle {
    static constexpr short terminal_default = -1;

    short foreground = terminal_default;
    short background = terminal_default;
    bool bold = false;
    bool reverse = false;

    bool operator==(const TextStyle&) const = default;
};

struct Theme {
    std::array<TextStyle, role_count> styles;

    const TextStyle& operator[](Role role) const { return styles[static_cast<int>(role)]; }
    bool has_colour() const { return (*this)[Role::XInk].foreground != TextStyle::terminal_default; }

    /// If the two roles are the same, returns that role's style. Otherwise the foreground is the fill colour
    /// of `role`, and the background is the fill colour of `background`.
    TextStyle style_of(Role role, Role background) const;

    bool operator==(const Theme&) const = default;
};

/// Everything that decides a frame's colours.
struct ThemeChoice {
    std::string name;                   ///< One of theme_names.
    int colours = 256;                  ///< How many the terminal has. Fewer than 8 give monochrome.
    bool has_light_background = false;  ///< The themes "light" and "dark" ignore this.
    bool is_club = false;               ///< Whether the frame has white and black pieces on a wooden board.

    bool operator==(const ThemeChoice&) const = default;
};

/// Whether a theme shows colours on a terminal that has this many.
bool has_colour(std::string_view theme, int colours);

/// Loads a theme from assets/themes.
Theme load_theme(const ThemeChoice& choice);

/// 0xRRGGBB for a colour of the palette.
int rgb_of(short colour);

}  // namespace millstack::tui
