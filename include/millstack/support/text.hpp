#pragma once

#include <fmt/core.h>

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace millstack {

/// Parses all of `text` as a decimal number. Empty if it isn't one, or is out of range.
template <std::integral Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last) return std::nullopt;
    return value;
}

/// Parses "yes", "y", "no" or "n", in either letter case.
std::optional<bool> yes_or_no(std::string_view word);

/// "1 piece", "2 pieces".
std::string counted(long long count, std::string_view noun);

/// "no", "six", "24". A count up to twelve is a word, so that it isn't taken for the name of a square.
std::string in_words(int count);

/// "one piece", "two pieces".
std::string in_words(int count, std::string_view noun);

/// "1st", "2nd". The number must be from 1 to 20.
std::string ordinal(int number);

/// "850 MB", "3.9 GB", rounded down.
std::string size_text(std::uint64_t bytes);

/// These three change ASCII letters only, whatever the locale.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);
std::string capitalised(std::string_view text);

/// Capitalises a clause, such as an error's cause, and adds a full stop.
std::string as_sentence(std::string_view clause);

std::string_view trim(std::string_view text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The parts between runs of ASCII white space.
std::vector<std::string_view> words_of(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator);

}  // namespace millstack
