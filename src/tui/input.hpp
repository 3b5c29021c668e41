#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "millstack/rules/event.hpp"
#include "tui/draw/geometry.hpp"

namespace millstack::tui {

enum class Key : std::uint8_t {
    None,
    Character,
    Up,
    Right,
    Down,
    Left,
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    PageUp,
    PageDown,
    Home,
    End,
    WheelUp,
    WheelDown,
    Click,
    Drag,
    Release,
    Paste,
    // The canvas turns a click on a spot, a menu item or a panel into one of these.
    OnSpot,
    OnItem,
    OnItemLeft,
    OnDeal,
    OnMove,
    OnLine,
    OnGraph,
};

/// In bytes. A longer paste is cut to one byte more than this, so that it can be recognised and refused.
inline constexpr std::size_t longest_paste = 1 << 20;

struct Input {
    Key key = Key::None;
    char character = 0;        ///< One byte, for Character.
    Point at;                  ///< For the mouse.
    std::optional<Spot> spot;  ///< The spot under the mouse.
    int item = 0;
    std::string text;  ///< The bytes of a Paste, as the terminal sent them.

    static Input typed(char character) { return {Key::Character, character}; }

    /// The typed character in lower case, so that Caps Lock has no effect. 0 for any other input.
    char letter() const {
        if (key != Key::Character) return 0;
        return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }

    bool continues_a_click() const { return key == Key::Drag || key == Key::Release; }

    /// The direction of an arrow key, or of h, j, k or l.
    std::optional<Direction> direction() const {
        if (key == Key::Up || letter() == 'k') return Direction::Up;
        if (key == Key::Right || letter() == 'l') return Direction::Right;
        if (key == Key::Down || letter() == 'j') return Direction::Down;
        if (key == Key::Left || letter() == 'h') return Direction::Left;
        return std::nullopt;
    }

    /// How far this input scrolls a list whose page has `page` rows. 0 if it is not a scrolling key.
    int rows_moved(int page) const {
        constexpr int all = 1'000'000;
        if (direction() == Direction::Up || key == Key::WheelUp) return -1;
        if (direction() == Direction::Down || key == Key::WheelDown) return 1;
        if (key == Key::PageUp || key == Key::PageDown) return key == Key::PageUp ? -page : page;
        if (key == Key::Home || key == Key::End) return key == Key::Home ? -all : all;
        return 0;
    }
};

}  // namespace millstack::tui
