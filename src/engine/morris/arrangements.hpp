// How the tables of exact values number a Morris position: by one side's set of points, up to symmetry, and
// then by which of the remaining points the other side holds.
#pragma once

#include <span>

#include "engine/morris/symmetry.hpp"

namespace millstack::engine {

/// Points in the layout of rings.hpp.
using PointSet = std::uint32_t;

/// The ways to choose so many of so many points.
constexpr std::uint64_t binomial(int points, int chosen) {
    std::uint64_t ways = 1;
    for (int count = 1; count <= chosen; ++count) ways = ways * (points - count + 1) / count;
    return ways;
}

/// The next greater number with as many set bits, of which there must be some (Gosper's hack).
constexpr PointSet next_of_same_size(PointSet set) {
    const PointSet carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + std::countr_zero(set));
}

/// The canonical sets of so many points, from 0 to 9, in rising order. Each list is made on first use.
std::span<const PointSet> canonical_sets(int size);

/// A canonical set's place in its list.
int number_of(PointSet canonical);

/// `set` with the places of `held` cut out, and the bits above each moved down.
constexpr std::uint32_t squeezed(PointSet set, PointSet held) {
    for (; held != 0; held = (held & (held - 1)) >> 1) {
        const PointSet below = (held & -held) - 1;
        set = (set & below) | (set >> 1 & ~below);
    }
    return set;
}

/// The reverse of `squeezed`.
constexpr PointSet spread(std::uint32_t bits, PointSet held) {
    for (; held != 0; held &= held - 1) {
        const PointSet below = (held & -held) - 1;
        bits = (bits & below) | (bits & ~below) << 1;
    }
    return bits;
}

struct Arrangement {
    int size;             ///< Of the first set,
    int number;           ///< and its number among the canonical sets of that size.
    std::uint32_t index;  ///< A bit for each other point, set for those of the second set.
};

inline Arrangement arrangement_of(PointSet first, PointSet second) {
    const rings::Bits least = rings::canonical(rings::Bits{first} << 32 | second);
    const auto held = static_cast<PointSet>(least >> 32);
    return {std::popcount(held), number_of(held), squeezed(static_cast<PointSet>(least), held)};
}

}  // namespace millstack::engine
