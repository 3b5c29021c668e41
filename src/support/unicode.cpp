#include "millstack/support/unicode.hpp"

#include <array>
#include <bit>

namespace millstack {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

constexpr bool is_direction_mark(char32_t character) {
    return character == 0x061C || within(character, 0x200E, 0x200F) || within(character, 0x202A, 0x202E) ||
           within(character, 0x2066, 0x2069);
}

constexpr bool is_control(char32_t character) {
    return character < 0x20 || within(character, 0x7F, 0x9F) || within(character, 0x2028, 0x2029) ||
           is_direction_mark(character);
}

constexpr bool is_invisible(char32_t character) {
    return character == 0xFEFF || within(character, 0x200B, 0x200D) || character == 0x2060 ||
           is_direction_mark(character);
}

constexpr char32_t as_typed(char32_t character) {
    if (character == 0xA0 || within(character, 0x2000, 0x200A) || character == 0x202F ||
        character == 0x205F || character == 0x3000) {
        return ' ';
    }
    if (within(character, 0x2010, 0x2015) || character == 0x2212) return '-';
    if (within(character, 0x2018, 0x2019)) return '\'';
    if (within(character, 0x201C, 0x201E)) return '"';
    if (character == 0xD7) return 'x';
    if (within(character, 0xFF01, 0xFF5E)) return character - 0xFF01 + '!';  // Full-width ASCII.
    return character;
}

void append(std::string& bytes, char32_t character) {
    if (character < 0x80) {
        bytes += static_cast<char>(character);
        return;
    }
    const int followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    bytes += static_cast<char>((0xFF80 >> followers) | (character >> (6 * followers)));
    for (int i = followers - 1; i >= 0; --i)
        bytes += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
}

}  // namespace

char32_t take_character(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    if (lead < 0x80) return lead;

    const std::size_t followers = std::countl_one(lead) - 1;
    if (followers < 1 || followers > 3 || followers > bytes.size()) return replacement_character;
    char32_t character = lead & (0x3F >> followers);
    for (const char byte : bytes.substr(0, followers)) {
        if ((byte & 0xC0) != 0x80) return replacement_character;
        character = (character << 6) | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (!within(character, smallest[followers], 0x10FFFF) || within(character, 0xD800, 0xDFFF)) {
        return replacement_character;
    }
    bytes.remove_prefix(followers);
    return character;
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
        if (character == U'…') {
            plain += "...";
        } else if (!is_invisible(character)) {
            append(plain, as_typed(character));
        }
    }
    return plain;
}

}  // namespace millstack
