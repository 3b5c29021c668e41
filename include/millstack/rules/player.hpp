#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "millstack/rules/side.hpp"

namespace millstack {

/// How strongly the computer plays.
struct Level {
    static constexpr int weakest = 1;
    static constexpr int middle = 3;
    static constexpr int strongest = 6;

    int number = middle;

    bool operator==(const Level&) const = default;
};

/// Who sits at one side of the board.
struct Player {
    std::optional<Level> level;  ///< Empty for a person.
    std::string name;            ///< Usually empty; always safe to print.

    bool is_human() const { return !level; }
    bool operator==(const Player&) const = default;
};

inline bool has_computer(const PerSide<Player>& players) {
    return !players[Side::X].is_human() || !players[Side::O].is_human();
}

/// From "human", "computer", "3" or "level 3", in either letter case.
std::optional<Player> player_named(std::string_view text);

/// In characters, of a name that is typed.
inline constexpr int longest_name = 40;

/// A typed name, trimmed and safe to print. Throws Error if it is too long.
std::string parse_name(std::string_view text);

}  // namespace millstack
