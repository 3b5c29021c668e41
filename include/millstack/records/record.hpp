#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "millstack/records/time_control.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/rules/player.hpp"

namespace millstack::records {

/// Everything that is saved of a game.
struct Record {
    History history;
    PerSide<Player> players;

    /// A result that was reached away from the board, such as a resignation, after the last move.
    std::optional<Outcome> declared;

    /// What makes the computer's choices repeatable.
    std::optional<std::uint64_t> seed;

    /// Empty for a game without a clock.
    std::optional<TimeControl> time_control;

    /// Empty in a new game, where both sides have the whole of their time.
    std::optional<TimeLeft> time_left;

    std::optional<Outcome> outcome() const { return declared ? declared : history.outcome(); }
};

}  // namespace millstack::records
