#pragma once

#include <string>
#include "millstack/support/error.hpp"

/// The terminal's description in the terminfo database.
namespace millstack::tui {

/// The name of the entry that curses should use: TERM, or a stand-in if that is missing or has too few
/// colours. Fails if there is none that can show the full screen. Call it before curses is started.
Expected<std::string> terminal_type();

/// Returns a string of the current entry, without its padding. Empty if the terminal lacks it.
std::string capability(const char* name);

/// Whether the current entry uses ANSI escape sequences.
bool is_ansi();

}  // namespace millstack::tui
