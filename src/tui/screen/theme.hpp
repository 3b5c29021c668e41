#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "millstack/rules/side.hpp"

namespace millstack::tui {

/// What a cell is for. Scenes paint roles, and a theme gives each its colours.
enum class Role : std::uint8_t {
    Text,
    Strong,
    Faint,
    Grid,
    Bar,
    BarTitle,
    Accent,
    Selected,
    Cursor,
    Hot,
    HotLabel,
    Good,
    Option,
    Bad,
    Notice,
    XInk,
    OInk,
    XPiece,
    OPiece,
};
inline constexpr int role_count = static_cast<int>(Role::OPiece) + 1;

constexpr Role ink_of(Side side) {
    return side == Side::X ? Role::XInk : Role::OInk;
}

constexpr Role piece_of(Side side) {
    return side == Side::X ? Role::XPiece : Role::OPiece;
}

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
};

/// A theme of assets/themes, for a terminal with this many colours. With fewer than eight it is monochrome.
Theme load_theme(std::string_view name, int colours);

}  // namespace millstack::tui
