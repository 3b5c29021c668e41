#pragma once

#include <algorithm>
#include <optional>

#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {

/// How far the placing has to go: the pieces in both hands, from 18 at the start to 0 once all are placed.
/// The sides place in turn, so that fixes each hand.
struct Stage {
    int in_hand = 0;

    int mover_hand() const { return (in_hand + 1) / 2; }
    int other_hand() const { return in_hand / 2; }

    /// Empty for hands that no game leads to.
    static std::optional<Stage> of(int mover_hand, int other_hand) {
        const Stage stage{mover_hand + other_hand};
        return stage.mover_hand() == mover_hand ? std::optional(stage) : std::nullopt;
    }
};

/// The pieces that a side with this hand can have on the board while the game goes on, if it has at most
/// `pieces` in all.
struct OnBoard {
    int fewest;
    int most;

    OnBoard(int hand, int pieces) : fewest(std::max(morris::fewest_pieces - hand, 0)), most(pieces - hand) {}
};

}  // namespace millstack::engine
