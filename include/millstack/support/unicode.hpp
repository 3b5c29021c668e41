#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace millstack {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first character from `bytes`, which must not be empty, and returns it. An ill-formed UTF-8
/// sequence yields the replacement character.
char32_t take_character(std::string_view& bytes);

std::u32string from_utf8(std::string_view bytes);
std::string to_utf8(std::u32string_view text);

/// Makes untrusted text safe for a terminal: control codes, direction overrides and ill-formed UTF-8 become
/// '?', and anything past `limit` characters becomes "...".
std::string printable(std::string_view text, std::size_t limit = std::string_view::npos);

/// A short printable excerpt in quotation marks, for an error message.
std::string in_quotes(std::string_view text);

/// Undoes a word processor's typography: special spaces, dashes and quotation marks become ASCII, and
/// invisible characters are removed.
std::string plain_punctuation(std::string_view text);

}  // namespace millstack
