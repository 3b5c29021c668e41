#include "tui/terminal/terminfo.hpp"

#include <unistd.h>
#include <algorithm>
#include <array>
#include <cstdint>
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "millstack/tui/tui.hpp"
#include "tui/terminal/environment.hpp"

#define NCURSES_NOMACROS 1
#include <curses.h>
#include <term.h>  // Last: it makes macros of words such as "lines".

namespace millstack::tui {
namespace {

enum class Entry : std::uint8_t { Missing, Dumb, Usable };

Entry look_up(const std::string& type) {
    int status = 0;
    // A printing terminal is refused too, but with a status of 1.
    if (setupterm(type.c_str(), STDOUT_FILENO, &status) != OK)
        return status == 1 ? Entry::Dumb : Entry::Missing;
    const bool addressable = !capability("cup").empty();
    del_curterm(cur_term);
    return addressable ? Entry::Usable : Entry::Dumb;
}

/// The names count as well as COLORTERM, because ssh passes on only TERM.
bool is_like_xterm(std::string_view type) {
    constexpr std::array families{"xterm-", "alacritty", "foot", "wezterm"};
    return !variable("COLORTERM").empty() ||
           std::ranges::any_of(families, [&](const char* family) { return type.starts_with(family); });
}

/// These entries have 8 colours, but terminals with many more go by their names.
bool understates_colours(std::string_view type) {
    const std::string_view depth = variable("COLORTERM");
    return (type == "xterm" || type == "screen" || type == "tmux") &&
           (depth == "truecolor" || depth == "24bit");
}

}  // namespace

Expected<std::string> terminal_type() {
    const std::string type(variable("TERM"));
    if (type.empty()) return fail("TERM is not set");
    if (const std::string richer = type + "-256color";
        understates_colours(type) && look_up(richer) == Entry::Usable)
        return richer;

    const Entry entry = look_up(type);
    if (entry == Entry::Usable) return type;
    if (entry == Entry::Dumb)
        return fail(fmt::format("the terminal type {} can't move the cursor", in_quotes(type)));
    if (const std::string xterm = "xterm-256color"; is_like_xterm(type) && look_up(xterm) == Entry::Usable)
        return xterm;
    return fail(fmt::format("the terminal type {} is unknown", in_quotes(type)));
}

Expected<> check_terminal() {
    if (const auto type = terminal_type(); !type) return fail(type.error().cause());
    return {};
}

std::string capability(const char* name) {
    const char* value = tigetstr(name);
    const std::string text = value != nullptr ? value : "";
    return text.substr(0, text.find("$<"));
}

bool is_ansi() {
    return capability("cup").starts_with("\x1b[");
}

}  // namespace millstack::tui
