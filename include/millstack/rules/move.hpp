#pragma once

#include <cstdint>
#include <optional>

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

/// The choices that make up a move: Place, or Lift and then Land; and Take if that earned a capture.
enum class Step : std::uint8_t { Place, Lift, Land, Take, Done };

}  // namespace millstack
