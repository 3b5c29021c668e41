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

    /// The perfect player, who reads a stored solution. Only Morris has one.
    static constexpr int perfect = strongest + 1;

    int number = middle;

    bool is_perfect() const { return number == perfect; }

    bool operator==(const Level&) const = default;
};

/// "level 3" or "perfect".
std::string name_of(Level level);

/// Who sits at one side of the board.
struct Player {
    std::optional<Level> level;  ///< Empty for a person.
    std::string name;            ///< Usually empty; always safe to print.

    bool is_human() const { return !level; }
    bool is_perfect() const { return level && level->is_perfect(); }
    bool operator==(const Player&) const = default;
};

inline bool has_person(const PerSide<Player>& players) {
    return players[Side::X].is_human() || players[Side::O].is_human();
}

inline bool has_computer(const PerSide<Player>& players) {
    return !players[Side::X].is_human() || !players[Side::O].is_human();
}

/// Parses "human", "computer", "3", "level 3" or "perfect", in either letter case.
std::optional<Player> player_named(std::string_view text);

/// The most characters that a typed name may have.
inline constexpr int longest_name = 40;

/// A typed name, trimmed and safe to print. Throws Error if it is too long.
std::string parse_name(std::string_view text);

}  // namespace millstack
