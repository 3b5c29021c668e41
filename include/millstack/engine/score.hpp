#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "millstack/rules/position.hpp"

namespace millstack::engine {

/// How good a position or a move is for the side that is to move.
struct Score {
    /// Everything but an estimate is proven.
    enum class Kind : std::uint8_t { Estimate, Win, Loss, Draw };

    Kind kind = Kind::Estimate;

    /// For an estimate: positive is good, and 100 is a clear advantage, such as one Morris piece.
    int estimate = 0;

    /// For a win or a loss: the number of turns until the end, counting both sides and this turn.
    int plies = 0;

    /// Whether `plies` is the length with best play. If not, it is an upper bound.
    bool exact_length = false;

    /// The result comes from a tablebase, which has no lengths and ignores the draw rules. `plies` is then
    /// only a loose upper bound, and `estimate` ranks moves that have the same result.
    bool looked_up = false;

    /// For a win or a loss from a tablebase: a draw rule is close, and may end the game first.
    bool draw_looms = false;

    bool operator==(const Score&) const = default;
};

/// The same score from the other side's point of view.
Score reversed(Score score);

/// Converts a move's score into the score of the position after it, for the side that moves next.
Score after_move(const Score& score);

/// The inverse of after_move().
Score before_move(const Score& score);

/// From 0 for a certain loss to 1 for a certain win.
double winning_chance(const Score& score);

/// The same for a person, who may yet go wrong. A win in Kaos can take fifty moves, so there it counts for
/// less the longer it is.
double practical_chance(const Position& position, const Score& score);

/// About how many moves the side that is ahead needs to win. Empty if the score doesn't say, as an estimate
/// does only in Kaos.
std::optional<int> expected_moves(const Game& game, const Score& score);

/// An estimate counts as Even if it is less than 25 away from zero.
enum class Standing : std::uint8_t { Behind, Even, Ahead };

Standing standing_of(const Score& score);

/// The estimate divided by 100: "+0.8", "-1.2", "0.0".
std::string estimate_text(const Score& score);

/// The score in words, with lengths counted in the winner's moves: "wins in 4 moves", "loses in at most 9
/// moves", "wins", "draws", "comes out ahead (estimate +0.8)".
std::string describe(const Score& score);

}  // namespace millstack::engine
