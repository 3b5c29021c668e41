// How tablebases number a Morris position: by the pieces in hand, then by one side's set of points up to
// symmetry, and then by which of the remaining points the other side holds.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "millstack/rules/morris/bitboard.hpp"
#include "millstack/rules/morris/position.hpp"

namespace millstack::morris {

/// The number of ways to choose `chosen` of `points` points.
constexpr std::uint64_t binomial(int points, int chosen) {
    std::uint64_t ways = 1;
    for (int count = 1; count <= chosen; ++count) ways = ways * (points - count + 1) / count;
    return ways;
}

/// The next greater number with the same count of set bits (Gosper's hack). `set` must not be empty.
constexpr rings::Set next_of_same_size(rings::Set set) {
    const rings::Set carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + std::countr_zero(set));
}

/// All canonical sets of `size` points, in rising order. `size` is from 0 to 9. Each list is built on first
/// use.
std::span<const rings::Set> canonical_sets(int size);

/// A canonical set's position in canonical_sets().
int number_of(rings::Set canonical);

/// Removes the bit positions of `held` from `set`, and closes the gaps, as the PEXT instruction would with
/// the mask ~held.
constexpr std::uint32_t squeezed(rings::Set set, rings::Set held) {
    for (; held != 0; held = (held & (held - 1)) >> 1) {
        const rings::Set below = (held & -held) - 1;
        set = (set & below) | (set >> 1 & ~below);
    }
    return set;
}

/// The inverse of squeezed().
constexpr rings::Set spread(std::uint32_t bits, rings::Set held) {
    for (; held != 0; held &= held - 1) {
        const rings::Set below = (held & -held) - 1;
        bits = (bits & below) | (bits & ~below) << 1;
    }
    return bits;
}

/// A pair of sets, reduced by symmetry and split into the two numbers by which tablebases index it.
struct Arrangement {
    int size;             ///< The size of the first set.
    int number;           ///< The first set's number among the canonical sets of that size.
    std::uint32_t index;  ///< A bit for each remaining point, which is set if the second set has that point.
};

inline Arrangement arrangement_of(rings::Set first, rings::Set second) {
    const rings::Bits least = rings::canonical(rings::Bits{first} << 32 | second);
    const auto held = static_cast<rings::Set>(least >> 32);
    return {std::popcount(held), number_of(held), squeezed(static_cast<rings::Set>(least), held)};
}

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
struct PieceRange {
    int fewest;
    int most;

    PieceRange(int hand, int pieces) : fewest(std::max(fewest_pieces - hand, 0)), most(pieces - hand) {}
};

/// A position from the mover's point of view, whether that is X or O. Tablebases are indexed by this.
struct RelativePosition {
    rings::Set mover;
    rings::Set other;
    Stage stage;

    /// Empty if the two hands can't occur in a game.
    static std::optional<RelativePosition> of(const Position& position);

    /// The position in which X is the mover.
    Position position(const Rules& rules) const;

    /// The piece count of the side that has more, on the board and in hand together.
    int most_pieces() const {
        return std::max(std::popcount(mover) + stage.mover_hand(), std::popcount(other) + stage.other_hand());
    }
};

}  // namespace millstack::morris
