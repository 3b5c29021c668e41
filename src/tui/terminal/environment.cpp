#include "tui/terminal/environment.hpp"

#include <clocale>
#include <cstdlib>
#include <string>
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

std::string_view locale_name() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string_view value = variable(name); !value.empty()) return value;
    }
    return {};
}

bool names_utf8(std::string_view locale) {
    std::string name = lowercase(locale);
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    return name.find("utf8") != std::string::npos;
}

}  // namespace

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void adopt_locale() {
    if (std::setlocale(LC_CTYPE, "") == nullptr && names_utf8(locale_name()))
        std::setlocale(LC_CTYPE, "C.UTF-8");
}

bool names_light_background(std::string_view colorfgbg) {
    // Of the 16 colours, 7 is light grey, 8 is dark grey, and those above are the bright ones.
    const int colour = parse_number<int>(split(colorfgbg, ';').back()).value_or(0);
    return colour == 7 || (colour > 8 && colour < 16);
}

}  // namespace millstack::tui
