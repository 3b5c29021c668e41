#pragma once

#include <ostream>

#include "players.hpp"

namespace millstack::benchmark {

/// Games as the first player sees them.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int plies = 0;
    std::chrono::nanoseconds slowest_move{};

    /// Plays the game out, with the first player on the given side. A proven win is not played to its end.
    void play(History history, Side side, const Contestant& first, const Contestant& second, Random& random);
};

std::ostream& operator<<(std::ostream& out, const Tally& tally);

/// Each opening of four random moves is played twice, with the sides swapped and the draw rules on.
Tally match(const Position& start, const Contestant& first, const Contestant& second, int games);

}  // namespace millstack::benchmark
