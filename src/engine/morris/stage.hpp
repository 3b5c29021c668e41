#pragma once

#include <algorithm>
#include <optional>

#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {

/// A ply of the placing phase, identified by the total in both hands: 18 at the start, and 0 once all are
/// placed. The sides place in turn, so the total determines each hand.
struct Stage {
    int in_hand = 0;

    int mover_hand() const { return (in_hand + 1) / 2; }
    int other_hand() const { return in_hand / 2; }

    /// Empty if the two hands can't occur in a game.
    static std::optional<Stage> of(int mover_hand, int other_hand) {
        const Stage stage{mover_hand + other_hand};
        return stage.mover_hand() == mover_hand ? std::optional(stage) : std::nullopt;
    }
};

/// How many pieces a side can have on the board in an unfinished game, given its hand and a limit of `pieces`
/// in all.
struct OnBoard {
    int fewest;
    int most;

    OnBoard(int hand, int pieces) : fewest(std::max(morris::fewest_pieces - hand, 0)), most(pieces - hand) {}
};

}  // namespace millstack::engine
