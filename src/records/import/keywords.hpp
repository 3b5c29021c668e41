// Loose comparison of the names and values in other programs' tags.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {

/// Reduces a name to lower case without spaces or punctuation: "ninemensmorris".
inline std::string normalised(std::string_view name) {
    std::string letters = lowercase(printable(plain_punctuation(name)));
    std::erase_if(letters, [](char symbol) {
        return std::string_view(" '-_?").find(symbol) != std::string_view::npos;
    });
    return letters;
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

inline bool has_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

}  // namespace millstack::records
