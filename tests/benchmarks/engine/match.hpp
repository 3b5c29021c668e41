#pragma once

#include "millstack/controller/players/series.hpp"
#include "players.hpp"

namespace millstack::benchmark {

struct MatchResult {
    controller::SeriesScore score;
    int plies = 0;
    std::chrono::nanoseconds slowest_move{};  ///< Of the first player's.

    std::string text() const;
};

/// The games of `millstack match --seed 0`, between players that only the benchmarks have.
MatchResult match(const Position& start, const Contestant& first, const Contestant& second, int games,
                  int opening_plies = 4);

}  // namespace millstack::benchmark
