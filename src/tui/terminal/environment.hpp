#pragma once

#include <string_view>

/// What the environment's variables say about the terminal.
namespace millstack::tui {

/// Empty if the variable is not set.
std::string_view variable(const char* name);

/// Takes the character encoding from the user's locale. If that is a UTF-8 locale which isn't installed, as
/// is common over ssh, C.UTF-8 stands in for it.
void adopt_locale();

/// Whether a value of COLORFGBG, such as "0;15" or "0;default;15", ends in a light colour of the palette.
bool names_light_background(std::string_view colorfgbg);

}  // namespace millstack::tui
