#pragma once

#include <string>
#include <string_view>

namespace millstack::records {

/// UTF-8 with \n line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

}  // namespace millstack::records
