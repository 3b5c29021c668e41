#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace millstack {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Takes one character off the front of `bytes`, which must not be empty.
/// A byte that begins no valid UTF-8 yields the replacement character.
char32_t take_character(std::string_view& bytes);

std::u32string from_utf8(std::string_view bytes);
std::string to_utf8(std::u32string_view text);

/// Text from outside, made safe for a terminal: control codes, direction overrides and broken UTF-8
/// become '?', and anything past `limit` characters becomes "...".
std::string printable(std::string_view text, std::size_t limit = std::string_view::npos);

/// A short printable excerpt in quotation marks, for an error message.
std::string in_quotes(std::string_view text);

/// UTF-8 with the marks that word processors put in turned back into what was typed:
/// special spaces, dashes and quotation marks become ASCII, and invisible marks vanish.
std::string plain_punctuation(std::string_view text);

}  // namespace millstack
