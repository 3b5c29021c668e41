#pragma once

#include <concepts>
#include <cstddef>

namespace millstack {

/// The place that lies so many steps on, or back, in a ring of `count` places.
template <std::integral Index>
constexpr Index cycled(Index index, int steps, std::ptrdiff_t count) {
    return static_cast<Index>(((static_cast<std::ptrdiff_t>(index) + steps) % count + count) % count);
}

}  // namespace millstack
