#pragma once

#include <optional>

#include "millstack/records/reader.hpp"
#include "records/foreign.hpp"
#include "records/tags.hpp"

namespace millstack::records {

/// How a game begins, as the tags, the habits of the program that wrote them and the command line agree.
struct Preamble {
    Start start;
    PerSide<Player> players;
    std::optional<std::uint64_t> seed;
    std::optional<bool> draws;  ///< Empty if nobody has said.
    std::optional<TimeControl> time_control;
    std::optional<TimeLeft> time_left;
};

/// Throws Error if a tag is wrong, or the sources disagree.
Preamble read_preamble(const Tags& tags, const Dialect& dialect, const Assumptions& assumptions);

/// For Record::other_tags.
std::vector<std::pair<std::string, std::string>> other_tags_in(const Tags& tags);

}  // namespace millstack::records
