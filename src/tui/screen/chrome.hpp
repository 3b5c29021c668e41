#pragma once

#include <string_view>
#include <vector>

#include "tui/screen/canvas.hpp"

/// The furniture that every scene shares.
namespace millstack::tui {

/// One entry of the key bar. Clicking it presses `input`.
struct KeyHint {
    std::string_view key;
    std::string_view action;
    Input input;

    /// For a key whose name is the character that it types.
    KeyHint(std::string_view name, std::string_view does) : KeyHint(name, does, Input::typed(name.front())) {}
    KeyHint(std::string_view name, std::string_view does, Key pressed)
        : KeyHint(name, does, Input{pressed}) {}
    KeyHint(std::string_view name, std::string_view does, const Input& pressed)
        : key(name), action(does), input(pressed) {}
};
using KeyHints = std::vector<KeyHint>;

/// The top row.
void paint_header(Canvas& canvas, std::string_view title, std::string_view corner = {});

/// The bottom row: as many of `hints` as fit, and then all of `always`.
void paint_keys(Canvas& canvas, KeyHints hints, const KeyHints& always);

/// The rows between those two.
Rect body_of(Size window);

/// A heading followed by a line to the end of the row.
void paint_heading(Canvas& canvas, Rect row, std::string_view heading);

/// Clears `area` and frames it. Returns the room inside.
Rect paint_card(Canvas& canvas, Rect area, std::string_view heading);

/// Marks the top and bottom right corners of a list that goes on beyond them.
void paint_scroll_marks(Canvas& canvas, Rect area, bool more_above, bool more_below);

}  // namespace millstack::tui
