#pragma once

#include <string>
#include <string_view>

namespace millstack::records {

struct DecodedText {
    std::string text;  ///< UTF-8, without a byte order mark, and with "\n" at the end of each line.
    std::string note;  ///< A sentence that names the encoding, unless that was Unicode.
};

/// Turns the bytes of a text file into UTF-8.
DecodedText decode_text(std::string_view bytes);

}  // namespace millstack::records
