#include "millstack/support/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace millstack {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

/// `categories` is a mask of Unicode's general categories, such as U_GC_ZS_MASK.
bool has_category(char32_t character, std::uint32_t categories) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

bool is_direction_mark(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_BIDI_CONTROL) != 0;
}

/// A control code, a line or paragraph separator, or a direction mark.
bool is_control(char32_t character) {
    return has_category(character, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) ||
           is_direction_mark(character);
}

/// A byte order mark, a zero-width space or joiner, or a direction mark.
bool is_invisible(char32_t character) {
    return character == 0xFEFF || within(character, 0x200B, 0x200D) || character == 0x2060 ||
           is_direction_mark(character);
}

/// The ASCII character that a typographic one stands for. Any other is unchanged.
char32_t plain_form(char32_t character) {
    if (has_category(character, U_GC_ZS_MASK)) return ' ';
    if (within(character, 0x2010, 0x2015) || character == 0x2212) return '-';
    if (within(character, 0x2018, 0x2019)) return '\'';
    if (within(character, 0x201C, 0x201E)) return '"';
    if (character == 0xD7) return 'x';
    if (within(character, 0xFF01, 0xFF5E)) return character - 0xFF01 + '!';  // Full-width ASCII.
    return character;
}

void append(std::string& bytes, char32_t character) {
    std::array<char, U8_MAX_LENGTH> encoded{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(encoded, length, character);
    bytes.append(encoded.data(), length);
}

}  // namespace

char32_t take_character(std::string_view& bytes) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto available = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), U8_MAX_LENGTH));
    std::int32_t length = 0;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(units, length, available, character);
    bytes.remove_prefix(length);
    return static_cast<char32_t>(character);
}

std::u32string from_utf8(std::string_view bytes) {
    std::u32string text;
    while (!bytes.empty()) text += take_character(bytes);
    return text;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) append(bytes, character);
    return bytes;
}

std::string printable(std::string_view text, std::size_t limit) {
    std::string safe;
    for (std::size_t count = 0; !text.empty() && count < limit; ++count) {
        const char32_t character = take_character(text);
        append(safe, is_control(character) || character == replacement_character ? U'?' : character);
    }
    return text.empty() ? safe : safe + "...";
}

std::string in_quotes(std::string_view text) {
    return '"' + printable(text, 40) + '"';
}

std::string plain_punctuation(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character < 0x80) {
            plain += static_cast<char>(character);
        } else if (character == U'…') {
            plain += "...";
        } else if (!is_invisible(character)) {
            append(plain, plain_form(character));
        }
    }
    return plain;
}

}  // namespace millstack
