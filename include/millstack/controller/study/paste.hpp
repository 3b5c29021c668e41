#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::controller {

/// What a pasted text is: moves for Referee::submit_line, a game or position to open, or an error.
using Paste = std::variant<std::vector<Move>, records::Reading, Error>;

/// Moves are played on from `board`. If that is null, they are a game of their own.
Paste read_paste(std::string_view bytes, const Match* board = nullptr);

}  // namespace millstack::controller
