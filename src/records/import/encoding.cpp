#include "millstack/records/encoding.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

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

bool is_well_formed_utf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), icu_length(bytes), &status);
    return status != U_INVALID_CHAR_FOUND;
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
    return is_well_formed_utf8(bytes) ? "UTF-8" : "windows-1252";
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
    std::string text;
    icu::UnicodeString(bytes.data(), icu_length(bytes), encoding.c_str()).toUTF8String(text);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());

    DecodedText decoded{with_unix_line_ends(std::move(text))};
    if (!encoding.starts_with("UTF"))
        decoded.note = fmt::format("The text is not Unicode, so it is read as {}.", encoding);
    return decoded;
}

}  // namespace millstack::records
