#pragma once

#include "players.hpp"

namespace millstack::benchmark {

/// How much toppled in some games of Kaos. A chain is two or more topples in one move.
struct Cascades {
    int games = 0;
    int without_topple = 0;
    int with_chain = 0;
    int topples = 0;
    int plies_to_chain = 0;  ///< Up to and including the first chain, summed over the games that have one.

    void add(const History& game);
    std::string text() const;
};

/// Plays from the empty board, as a newcomer does, with the draw rules on.
Cascades count_cascades(const PerSide<Contestant>& players, int games);

}  // namespace millstack::benchmark
