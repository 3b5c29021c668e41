#include "tui/draw/theme.hpp"

#include <algorithm>

#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// In the order of their numbers.
constexpr std::array<std::string_view, 8> colour_names{"black", "red",     "green", "yellow",
                                                       "blue",  "magenta", "cyan",  "white"};

/// Parses a style such as "bold 16 on 203" or "white on blue".
TextStyle parse_style(std::string_view text) {
    TextStyle style;
    short* colour = &style.foreground;
    for (const std::string_view word : words_of(text)) {
        if (word == "bold") {
            style.bold = true;
        } else if (word == "reverse") {
            style.reverse = true;
        } else if (word == "on") {
            colour = &style.background;
        } else if (const auto* named = std::ranges::find(colour_names, word); named != colour_names.end()) {
            *colour = static_cast<short>(named - colour_names.begin());
        } else {
            *colour = parse_number<short>(word).value();
        }
    }
    return style;
}

}  // namespace

TextStyle Theme::style_of(Role role, Role background) const {
    const TextStyle& ink = (*this)[role];
    const TextStyle& paper = (*this)[background];
    if (role == background) return ink;
    if (!has_colour()) return {.bold = ink.bold, .reverse = paper.reverse};
    // With eight colours two fills may be equal. Then the role's text colour is used instead.
    return {ink.background != paper.background ? ink.background : ink.foreground, paper.background};
}

Theme load_theme(std::string_view name, int colours) {
    Theme theme;
    for (const std::string_view line :
         split(asset(fmt::format("themes/{}.txt", colours < 8 ? "monochrome" : name)), '\n')) {
        if (line.empty() || line.front() == '#') continue;
        const auto columns = split(line, '|');
        const auto role = std::ranges::find(role_names, trim(columns.front())) - role_names.begin();
        theme.styles.at(role) = parse_style(colours >= 256 ? columns.at(1) : columns.back());
    }
    return theme;
}

int rgb_of(short colour) {
    // The first 16 have a bit each for red, green, blue and bright. Then come a cube of 6 x 6 x 6, and 24
    // greys.
    if (colour < 16)
        return ((colour & 1) << 16 | (colour & 2) << 7 | (colour & 4) >> 2) * (colour < 8 ? 0xCD : 0xFF);
    constexpr int first_grey = 232;
    if (colour >= first_grey) return (8 + 10 * (colour - first_grey)) * 0x010101;
    constexpr std::array shades{0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    const int index = colour - 16;
    return shades.at(index / 36) << 16 | shades.at(index / 6 % 6) << 8 | shades.at(index % 6);
}

}  // namespace millstack::tui
