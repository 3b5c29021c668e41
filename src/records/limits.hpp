// The limits on a file's contents. docs/saved-games.md documents these figures.
#pragma once

#include <cstddef>

#include "millstack/support/text.hpp"

namespace millstack::records {

inline constexpr std::size_t max_megabytes = 16;
inline constexpr std::size_t max_bytes = max_megabytes << 20;
inline constexpr int max_moves = 100'000;
inline constexpr int max_variation_moves = 100'000;
inline constexpr int max_variation_depth = 100;
inline constexpr std::size_t max_games = 100'000;
inline constexpr int max_quiet_plies = 100'000;
inline constexpr std::size_t max_tags = 1000;

/// The most characters in a word or in a tag's value.
inline constexpr std::size_t max_text_length = 1000;

inline std::string too_many_bytes() {
    return fmt::format("it is larger than the limit of {} MB", max_megabytes);
}

inline std::string too_many_moves() {
    return fmt::format("the game is longer than the limit of {} moves", max_moves);
}

inline std::string too_many_variation_moves() {
    return fmt::format("the variations have reached the limit of {} moves", max_variation_moves);
}

inline std::string nested_too_deep() {
    return fmt::format("variations are nested deeper than the limit of {}", max_variation_depth);
}

}  // namespace millstack::records
