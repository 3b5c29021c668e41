#pragma once

#include <ostream>

#include "millstack/controller/players/series.hpp"
#include "players.hpp"

namespace millstack::benchmark {

struct Tally {
    controller::SeriesScore score;
    int plies = 0;
    std::chrono::nanoseconds slowest_move{};  ///< Of the first player's.
};

std::ostream& operator<<(std::ostream& out, const Tally& tally);

/// The games of `millstack match --seed 0`, between players that only the benchmarks have.
Tally match(const Position& start, const Contestant& first, const Contestant& second, int games,
            int opening_plies = 4);

}  // namespace millstack::benchmark
