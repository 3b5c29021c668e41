#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "millstack/rules/side.hpp"

namespace millstack {

enum class Ending : std::uint8_t {
    EmptyHand,
    TooFewPieces,
    Blocked,
    Repetition,
    NoProgress,
    // The endings below can't be seen from the position, so a saved game has to state them.
    Resignation,
    Time,
    Abandoned,  ///< A player claimed the game while disconnected from the other. If both claim, it is a draw.
    Declared,   ///< An agreed draw, or a win with no reason given.
};

struct Outcome {
    std::optional<Side> winner;  ///< Empty for a draw.
    Ending ending;

    bool operator==(const Outcome&) const = default;
};

/// Why the game ended, as a clause: "O has no move".
std::string reason(const Outcome& outcome, const PerSide<std::string>& names = {"X", "O"});

/// "playing", "x-wins", "o-wins" or "draw".
std::string status_of(const std::optional<Outcome>& outcome);

}  // namespace millstack
