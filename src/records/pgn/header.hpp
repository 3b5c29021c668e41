#pragma once

#include <optional>

#include "millstack/records/reader.hpp"
#include "records/import/dialect.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {

/// A game's settings, combined from its tags, its dialect's defaults and the command line.
struct GameHeader {
    Start start;
    PerSide<Player> players;
    std::optional<std::uint64_t> seed;
    std::optional<bool> draws;  ///< Empty if neither a tag nor the command line sets it.
    std::optional<TimeControl> time_control;
    std::optional<TimeLeft> time_left;
};

/// Throws Error if a tag is wrong, or the sources disagree.
GameHeader read_header(const Tags& tags, const Dialect& dialect, const Assumptions& assumptions);

/// The tags to keep in Record::other_tags.
std::vector<std::pair<std::string, std::string>> other_tags_in(const Tags& tags);

}  // namespace millstack::records
