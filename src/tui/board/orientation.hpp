#pragma once

#include <cstdint>

namespace millstack::tui {

/// Which way up the Morris board lies: with a letter for each row, or as clubs have it, for each column.
enum class Orientation : std::uint8_t { Handout, Club };

}  // namespace millstack::tui
