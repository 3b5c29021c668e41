// Sanmill's notation for a Morris position.
#pragma once

#include <string_view>

#include "millstack/records/reader.hpp"

namespace millstack::records {

/// Whether the text is meant as a FEN: its board has three rings, where ours has seven rows.
bool is_fen(std::string_view text);

/// Both throw Error.
int parse_quiet_plies(std::string_view text);
Start parse_fen(std::string_view text, std::string_view variant);

}  // namespace millstack::records
