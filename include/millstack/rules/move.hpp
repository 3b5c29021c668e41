#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace millstack {

/// A place for pieces: a Kaos square or a Morris point, numbered from 0 in reading order.
enum class Spot : std::uint8_t {};

constexpr Spot spot_at(int number) {
    return static_cast<Spot>(number);
}

constexpr int index_of(Spot spot) {
    return static_cast<int>(spot);
}

/// A whole turn, its capture included.
struct Move {
    std::optional<Spot> from;  ///< Empty when the piece comes from the hand.
    Spot to{};
    std::optional<Spot> take;

    bool operator==(const Move&) const = default;
};

/// The spots of a move, in the order in which a player chooses them.
inline std::vector<Spot> spots_of(const Move& move) {
    std::vector<Spot> spots;
    for (const auto spot : {move.from, std::optional(move.to), move.take}) {
        if (spot) spots.push_back(*spot);
    }
    return spots;
}

/// The choices that make up a move: either Place, or Lift and then Land. Take follows if the move earns a
/// capture. Where both kinds of move are legal, a turn begins with PlaceOrLift, and the first spot decides.
enum class Step : std::uint8_t { Place, Lift, PlaceOrLift, Land, Take, Done };

}  // namespace millstack
