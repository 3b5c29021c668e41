#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::controller {

/// What a piece of text is good for: moves for Referee::submit_line, a game or position to open, or nothing.
using Paste = std::variant<std::vector<Move>, records::Reading, Error>;

/// `board` is the game that moves would go on with. Without one, they are a game of their own.
Paste read_paste(std::string_view bytes, const Match* board = nullptr);

}  // namespace millstack::controller
