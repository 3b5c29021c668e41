// From the bytes that editors write to UTF-8.
#include <algorithm>
#include <bit>
#include <optional>

#include "millstack/records/encoding.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Text without a mark gives itself away by its ASCII characters, in which one byte of the two is zero.
std::optional<std::endian> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
    if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        if (bytes[at] != 0 && bytes[at + 1] == 0) ++little;
        if (bytes[at] == 0 && bytes[at + 1] != 0) ++big;
    }
    // One ASCII character in eight is enough, as comments may be in any script. A stray zero is not.
    if (std::max(little, big) <= bytes.size() / 16) return std::nullopt;
    return little > big ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const int high = order == std::endian::big ? 0 : 1;
    const auto next_unit = [&]() -> char32_t {
        if (bytes.size() < 2) return replacement_character;
        return static_cast<unsigned char>(bytes[high]) << 8 | static_cast<unsigned char>(bytes[1 - high]);
    };
    std::string text;
    while (!bytes.empty()) {
        char32_t character = next_unit();
        bytes.remove_prefix(std::min<std::size_t>(2, bytes.size()));
        if ((character & 0xFC00) == 0xD800 && (next_unit() & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next_unit() & 0x3FF));
            bytes.remove_prefix(2);
        } else if ((character & 0xF800) == 0xD800) {
            character = replacement_character;
        }
        text += to_utf8({&character, 1});
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (take_character(bytes) == replacement_character && bytes.size() == before - 1) return false;
    }
    return true;
}

std::string from_windows_1252(std::string_view bytes) {
    // The only bytes that differ from their code points: 0x80 to 0x9F.
    constexpr std::u32string_view specials = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(specials.size() == 0x20);
    std::string text;
    for (const char byte : bytes) {
        char32_t character = static_cast<unsigned char>(byte);
        if (character >= 0x80 && character < 0xA0) character = specials[character - 0x80];
        text += to_utf8({&character, 1});
    }
    return text;
}

std::string with_unix_line_ends(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    char previous = 0;
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') result += byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    return result;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::string text;
    if (const auto order = utf16_order(bytes)) {
        text = from_utf16(bytes, *order);
    } else if (is_utf8(bytes)) {
        text = bytes;
    } else {
        text = bytes.starts_with(utf8_mark) ? to_utf8(from_utf8(bytes)) : from_windows_1252(bytes);
    }
    return with_unix_line_ends(
        std::string_view(text).substr(text.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

}  // namespace millstack::records
