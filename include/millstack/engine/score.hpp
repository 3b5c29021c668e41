#pragma once

#include <cstdint>
#include <string>

namespace millstack::engine {

/// How good a position or a move is for the side that is to move.
struct Score {
    /// Everything but an estimate is proven.
    enum class Kind : std::uint8_t { Estimate, Win, Loss, Draw };

    Kind kind = Kind::Estimate;

    /// For an estimate: positive is good, and 100 is a clear advantage, such as one Morris piece.
    int estimate = 0;

    /// For a win or a loss: the turns of both sides until the end, this one included.
    int plies = 0;

    /// Whether no quicker win, or slower loss, exists. If not, `plies` is only a bound.
    bool exact_length = false;

    /// The result was looked up in a solution, which has no lengths and knows nothing of the draw rules. Then
    /// `plies` is only a far bound, and `estimate` still tells the promising moves from the others.
    bool looked_up = false;

    /// For a win or a loss that was looked up: the game has come near enough to a draw rule for that to
    /// matter.
    bool draw_looms = false;

    bool operator==(const Score&) const = default;
};

/// The same score as the other side sees it.
Score reversed(Score score);

/// A move's score as that of the position after it, for the side that is then to move.
Score after_move(const Score& score);

/// From 0 for a certain loss to 1 for a certain win.
double winning_chance(const Score& score);

/// How a side stands. An estimate within a quarter of a clear advantage is even.
enum class Standing : std::uint8_t { Behind, Even, Ahead };

Standing standing_of(const Score& score);

/// An estimate in clear advantages: "+0.8", "-1.2", "0.0".
std::string estimate_text(const Score& score);

/// A phrase that claims no more than is known, counting the winner's moves: "wins in 4 moves",
/// "loses in at most 9 moves", "wins", "draws", "comes out ahead (estimate +0.8)".
std::string describe(const Score& score);

}  // namespace millstack::engine
