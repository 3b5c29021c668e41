#pragma once

#include <span>

#include "engine/morris/symmetry.hpp"

namespace millstack::engine {

/// Points in the layout of rings.hpp.
using PointSet = std::uint32_t;

/// The number of ways to choose `chosen` of `points` points.
constexpr std::uint64_t binomial(int points, int chosen) {
    std::uint64_t ways = 1;
    for (int count = 1; count <= chosen; ++count) ways = ways * (points - count + 1) / count;
    return ways;
}

/// The next greater number with the same count of set bits (Gosper's hack). `set` must not be empty.
constexpr PointSet next_of_same_size(PointSet set) {
    const PointSet carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + std::countr_zero(set));
}

/// All canonical sets of `size` points, in rising order. `size` is from 0 to 9. Each list is built on first
/// use.
std::span<const PointSet> canonical_sets(int size);

/// A canonical set's position in canonical_sets().
int number_of(PointSet canonical);

/// Removes the bit positions of `held` from `set`, and closes the gaps, as the PEXT instruction would with
/// the mask ~held.
constexpr std::uint32_t squeezed(PointSet set, PointSet held) {
    for (; held != 0; held = (held & (held - 1)) >> 1) {
        const PointSet below = (held & -held) - 1;
        set = (set & below) | (set >> 1 & ~below);
    }
    return set;
}

/// The inverse of squeezed().
constexpr PointSet spread(std::uint32_t bits, PointSet held) {
    for (; held != 0; held &= held - 1) {
        const PointSet below = (held & -held) - 1;
        bits = (bits & below) | (bits & ~below) << 1;
    }
    return bits;
}

struct Arrangement {
    int size;             ///< The size of the first set.
    int number;           ///< The first set's number among the canonical sets of that size.
    std::uint32_t index;  ///< A bit for each remaining point, which is set if the second set has that point.
};

inline Arrangement arrangement_of(PointSet first, PointSet second) {
    const rings::Bits least = rings::canonical(rings::Bits{first} << 32 | second);
    const auto held = static_cast<PointSet>(least >> 32);
    return {std::popcount(held), number_of(held), squeezed(static_cast<PointSet>(least), held)};
}

}  // namespace millstack::engine
