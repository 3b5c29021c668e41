#pragma once

#include <algorithm>

#include "engine/morris/rings.hpp"

namespace millstack::engine::rings {

inline constexpr int symmetries = 16;

constexpr Bits quarter_turn(Bits pair) {
    return (pair << 2 & twice(0xfcfcfc)) | (pair >> 6 & twice(0x030303));
}

/// Reflects in the diagonal through bits 0 and 4, which swaps 1 with 7, 2 with 6 and 3 with 5.
constexpr Bits mirrored(Bits pair) {
    const auto swap = [pair](int bit, int distance) {
        const Bits lower = twice(0x010101) << bit;
        return (pair & lower) << distance | (pair >> distance & lower);
    };
    return (pair & twice(0x111111)) | swap(1, 6) | swap(2, 4) | swap(3, 2);
}

constexpr Bits inside_out(Bits pair) {
    return (pair & twice(0x00ff00)) | (pair << 16 & twice(0xff0000)) | (pair >> 16 & twice(0x0000ff));
}

/// Applies one of the symmetries, numbered from 0 to 15. Number 0 is the identity.
constexpr Bits image(Bits pair, int symmetry) {
    if ((symmetry & 8) != 0) pair = inside_out(pair);
    if ((symmetry & 4) != 0) pair = mirrored(pair);
    for (int turns = symmetry & 3; turns > 0; --turns) pair = quarter_turn(pair);
    return pair;
}

/// The smallest of the 16 images, which represents them all. Its upper set is also canonical on its own.
constexpr Bits canonical(Bits pair) {
    Bits least = pair;
    const Bits mirror = mirrored(pair);
    for (Bits turned : {pair, mirror, inside_out(pair), inside_out(mirror)}) {
        for (int turns = 0; turns < 4; ++turns, turned = quarter_turn(turned))
            least = std::min(least, turned);
    }
    return least;
}

}  // namespace millstack::engine::rings
