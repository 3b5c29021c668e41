#pragma once

#include <concepts>
#include <cstddef>

namespace millstack {

/// Moves `index` by `steps`, which may be negative, and wraps around in a list of `count` items.
template <std::integral Index>
constexpr Index cycled(Index index, int steps, std::ptrdiff_t count) {
    return static_cast<Index>(((static_cast<std::ptrdiff_t>(index) + steps) % count + count) % count);
}

}  // namespace millstack
