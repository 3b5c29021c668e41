// What `match` prints for people and for spreadsheets.
#pragma once

#include "millstack/controller/players/series.hpp"

namespace millstack::cli {

struct MatchResult {
    const controller::Series& series;
    std::vector<std::string> names;
    controller::CrossTable table;

    bool is_complete() const { return table.games() == series.total_games(); }
};

/// The first player's score if there are two, and otherwise the standings with a cross table.
std::string match_text(const MatchResult& result);

/// The standings with a cross table.
std::string match_csv(const MatchResult& result);

}  // namespace millstack::cli
