#pragma once

#include <algorithm>
#include <map>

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

/// The same without the draw rules, so that it can remember its answers and see much further.
class Minimax {
public:
    /// Whether the side to move wins within an odd number of plies, or loses within an even one.
    bool decided_within(const Position& position, int plies) {
        if (plies < 0) return false;
        const bool attacking = plies % 2 == 1;
        if (const auto outcome = position.outcome())
            return (outcome->winner == position.to_move()) == attacking;
        if (plies == 0) return false;
        const std::pair question{position.key(), plies};
        if (const auto known = answers_.find(question); known != answers_.end()) return known->second;

        const std::vector<Move> moves = position.moves();
        const auto decides = [&](const Move& move) {
            return decided_within(position.after(move), plies - 1);
        };
        // A quicker win is far cheaper to find.
        const bool decided = attacking
                                 ? decided_within(position, plies - 2) || std::ranges::any_of(moves, decides)
                                 : std::ranges::all_of(moves, decides);
        return answers_[question] = decided;
    }

private:
    std::map<std::pair<std::uint64_t, int>, bool> answers_;
};

}  // namespace millstack::test
