#include "millstack/records/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace millstack::records {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

/// ICU counts in 32 bits, which is ample for the limit of 16 MB.
std::int32_t icu_length(std::string_view bytes) {
    return static_cast<std::int32_t>(bytes.size());
}

/// The encoding's name in ICU. ICU's statistical detector, ucsdet, is not used: it takes some valid UTF-8 for
/// Windows-1252, and some short Windows-1252 for UTF-16.
std::string encoding_of(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), icu_length(bytes), nullptr, &status))
        return marked;
    // In UTF-16, each ASCII character has a zero byte. One such character in eight is enough.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size() / 2 * 2; ++at)
        zeros[at % 2] += bytes[at] == 0 && bytes[at ^ 1] != 0;
    if (std::ranges::max(zeros) > bytes.size() / 16) return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    return "UTF-8";
}

/// Copies well-formed UTF-8, and reads every other byte as Windows-1252.
DecodedText decode_8_bit(std::string_view bytes) {
    DecodedText decoded;
    const auto* units = reinterpret_cast<const std::uint8_t*>(bytes.data());
    icu::UnicodeString windows;  // The same bytes, one character each.
    for (std::int32_t end = 0; end < icu_length(bytes);) {
        const std::int32_t start = end;
        UChar32 character = 0;
        U8_NEXT(units, end, icu_length(bytes), character);
        if (character >= 0) {
            decoded.text += bytes.substr(start, end - start);
            continue;
        }
        if (decoded.note.empty()) {
            windows = icu::UnicodeString(bytes.data(), icu_length(bytes), "windows-1252");
            decoded.note = "Text that is not Unicode is read as windows-1252.";
        }
        windows.tempSubStringBetween(start, end).toUTF8String(decoded.text);
    }
    return decoded;
}

std::string with_unix_line_ends(std::string text) {
    auto end = text.begin();
    char previous = 0;
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') *end++ = byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    text.erase(end, text.end());
    return text;
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
    const std::string encoding = encoding_of(bytes);
    DecodedText decoded;
    if (encoding == "UTF-8") {
        decoded = decode_8_bit(bytes);
    } else {
        icu::UnicodeString(bytes.data(), icu_length(bytes), encoding.c_str()).toUTF8String(decoded.text);
    }
    if (decoded.text.starts_with(byte_order_mark)) decoded.text.erase(0, byte_order_mark.size());
    decoded.text = with_unix_line_ends(std::move(decoded.text));
    return decoded;
}

}  // namespace millstack::records
