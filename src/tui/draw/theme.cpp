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

/// The columns that follow the role's name in a theme's file.
enum class ThemeColumn : std::uint8_t { Dark = 1, Light, EightColours };

/// Sets the style of each role that a theme's file lists. A line with only one style has it in every column,
/// and "same" repeats the style for a dark terminal.
void read_styles(std::string_view name, ThemeColumn column, Theme& theme) {
    for (const std::string_view line : split(asset(fmt::format("themes/{}.txt", name)), '\n')) {
        if (line.empty() || line.front() == '#') continue;
        const auto columns = split(line, '|');
        const auto role = std::ranges::find(role_names, trim(columns.front())) - role_names.begin();
        const std::string_view style = columns.at(columns.size() == 2 ? 1 : static_cast<std::size_t>(column));
        theme.styles.at(role) = parse_style(trim(style) == "same" ? columns[1] : style);
    }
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

bool has_colour(std::string_view theme, int colours) {
    return colours >= 8 && theme != "monochrome";
}

Theme load_theme(const ThemeChoice& choice) {
    const bool fixes_background = choice.name == "light" || choice.name == "dark";
    const bool is_light = fixes_background ? choice.name == "light" : choice.has_light_background;
    const ThemeColumn column = choice.colours < 256 ? ThemeColumn::EightColours
                               : is_light           ? ThemeColumn::Light
                                                    : ThemeColumn::Dark;
    Theme theme;
    read_styles(!has_colour(choice.name, choice.colours) ? "monochrome"
                : fixes_background                       ? "default"
                                                         : choice.name,
                column, theme);
    if (choice.is_club && theme.has_colour()) {
        read_styles("club", column, theme);
        if (choice.name == "high-contrast") read_styles("high-contrast-club", column, theme);
    }
    // A theme may replace the terminal's background.
    for (TextStyle& style : theme.styles) {
        if (style.background == TextStyle::terminal_default) style.background = theme[Role::Text].background;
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
