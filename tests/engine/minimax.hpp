#pragma once

#include <algorithm>

#include "millstack/rules/history.hpp"

namespace millstack::test {

/// Whether `winner` can force a win within `plies`, by trying everything under the game's own rules.
inline bool forces_win(History& history, Side winner, int plies) {
    if (const auto outcome = history.outcome()) return outcome->winner == winner;
    if (plies <= 0) return false;
    const bool attacking = history.position().to_move() == winner;
    const std::vector<Move> moves = history.position().moves();
    const auto wins_after = [&](const Move& move) {
        history.push(move);
        const bool wins = forces_win(history, winner, plies - 1);
        history.pop();
        return wins;
    };
    return attacking ? std::ranges::any_of(moves, wins_after) : std::ranges::all_of(moves, wins_after);
}

}  // namespace millstack::test
