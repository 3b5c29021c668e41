#pragma once

#include <string>
#include <string_view>

namespace millstack::records {

struct DecodedText {
    std::string text;  ///< UTF-8, without a byte order mark, and with "\n" at the end of each line.
    std::string note;  ///< A sentence that names the encoding, unless that was Unicode.
};

/// Converts a text file from UTF-8, UTF-16 or Windows-1252 to UTF-8. Well-formed UTF-8 text, which is all
/// that Millstack writes, is always read as UTF-8.
DecodedText decode_text(std::string_view bytes);

}  // namespace millstack::records
