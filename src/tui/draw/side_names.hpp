#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/side.hpp"

namespace millstack::tui {

/// What the screen calls the two sides. The rules, the files and every sentence of the program say X and O. A
/// board in the club style says White and Black, so its sentences are translated as they are shown.
class SideNames {
public:
    enum class Style : bool { Letters, Colours };

    explicit SideNames(Style style = Style::Letters) : style_(style) {}

    bool are_colours() const { return style_ == Style::Colours; }

    /// "X" or "White", and 'X' or 'W'.
    std::string_view name(Side side) const;
    char initial(Side side) const { return name(side).front(); }

    /// Replaces the words X and O by the sides' names, or by their initials. The text must be the program's
    /// own, apart from names that have been passed to protect().
    std::string translate(std::string_view text) const;
    std::string abbreviate(std::string_view text) const;

    /// Keeps a player's name, such as "Malcolm X", from being translated.
    void protect(std::string_view player);

private:
    std::string replace(std::string_view text, std::size_t letters) const;

    Style style_;
    std::vector<std::string> protected_;
};

}  // namespace millstack::tui
