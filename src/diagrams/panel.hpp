#pragma once

#include <string>
#include <vector>

#include "diagrams/svg.hpp"
#include "millstack/rules/position.hpp"

namespace millstack::diagrams {

/// What the two sides are called, and how their pieces look. One is black and the other white.
struct Style {
    bool is_club = false;

    std::string_view name(Side side) const {
        return (is_club ? PerSide<std::string_view>{"White", "Black"}
                        : PerSide<std::string_view>{"X", "O"})[side];
    }

    std::string_view initial(Side side) const { return name(side).substr(0, 1); }
    Ink piece(Side side) const { return (side == Side::X) != is_club ? Ink::Black : Ink::White; }
    Ink lettering(Side side) const { return piece(opponent(side)); }
};

/// One board of a diagram.
struct Panel {
    /// A board is drawn around the origin, within a rectangle of this size.
    static constexpr Point size{300, 340};

    BoardState board;
    Events marks;                      ///< A topple that is about to happen, or a move that has happened.
    std::vector<std::string> caption;  ///< Its first line is a heading.
};

void draw(const kaos::Position& game, const Panel& panel, Style style, Svg& svg);
void draw(const morris::Position& game, const Panel& panel, Style style, Svg& svg);

}  // namespace millstack::diagrams
