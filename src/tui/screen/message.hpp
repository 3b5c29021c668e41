#pragma once

#include <string>

#include "tui/screen/theme.hpp"

namespace millstack::tui {

/// Some text, and how it looks.
struct Message {
    std::string text;
    Role role = Role::Text;
};

}  // namespace millstack::tui
