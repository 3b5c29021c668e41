#include "tui/screen/theme.hpp"

#include <algorithm>

#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// In the order of Role.
constexpr std::array<std::string_view, role_count> role_names{
    "text",      "strong", "faint",  "grid", "bar",    "bar-title", "accent", "selected", "cursor", "hot",
    "hot-label", "good",   "option", "bad",  "notice", "x-ink",     "o-ink",  "x-piece",  "o-piece"};

/// In the order of their numbers.
constexpr std::array<std::string_view, 8> colour_names{"black", "red",     "green", "yellow",
                                                       "blue",  "magenta", "cyan",  "white"};

/// Words such as "bold 16 on 203" or "white on blue".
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

Theme load_theme(std::string_view name, int colours) {
    Theme theme;
    for (const std::string_view line :
         split(asset(concat("themes/", colours < 8 ? "monochrome" : name, ".txt")), '\n')) {
        if (line.empty() || line.front() == '#') continue;
        const auto columns = split(line, '|');
        const auto role = std::ranges::find(role_names, trim(columns.front())) - role_names.begin();
        theme.styles.at(role) = parse_style(colours >= 256 ? columns.at(1) : columns.back());
    }
    return theme;
}

}  // namespace millstack::tui
