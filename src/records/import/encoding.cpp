// From the bytes that editors write to UTF-8.
#include "millstack/records/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

struct Encoding {
    const char* name;      ///< As iconv knows it.
    std::size_t unit = 1;  ///< In bytes.
};

constexpr Encoding utf8{"UTF-8"};
constexpr Encoding utf16_little{"UTF-16LE", 2};
constexpr Encoding utf16_big{"UTF-16BE", 2};
constexpr Encoding windows{"WINDOWS-1252"};

constexpr std::string_view byte_order_mark = "\uFEFF";

/// As UTF-8, with U+FFFD for each unit that is not valid.
std::string convert(std::string_view bytes, const Encoding& from) {
    iconv_t converter = iconv_open(utf8.name, from.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw Error(fmt::format("this system can't read text in {}", from.name));
    std::string text;
    std::array<char, 4096> chunk;
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = chunk.data();
        std::size_t room = chunk.size();
        const bool invalid = iconv(converter, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(chunk.data(), out);
        if (!invalid) continue;
        text += "\uFFFD";
        in += std::min(from.unit, left);
        left -= std::min(from.unit, left);
    }
    iconv_close(converter);
    return text;
}

/// Stricter than iconv, which lets some sequences beyond Unicode through.
bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (take_character(bytes) == replacement_character && bytes.size() == before - 1) return false;
    }
    return true;
}

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return utf16_big;
    // Without a mark, UTF-16 shows in the zero byte of each ASCII character. One character in eight is
    // enough.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size() / 2 * 2; ++at)
        zeros[at % 2] += bytes[at] == 0 && bytes[at ^ 1] != 0;
    if (std::ranges::max(zeros) > bytes.size() / 16) return zeros[1] > zeros[0] ? utf16_little : utf16_big;
    return bytes.starts_with(byte_order_mark) || is_utf8(bytes) ? utf8 : windows;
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

DecodedText decode_text(std::string_view bytes) {
    const std::string text = convert(bytes, encoding_of(bytes));
    return {with_unix_line_ends(
        std::string_view(text).substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0))};
}

}  // namespace millstack::records
