#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "millstack/rules/move.hpp"

namespace millstack {

/// The one choice that a game offers before it starts: `--pieces` or `--rules`.
struct VariantOption {
    std::string_view name;
    std::string_view help;
    std::span<const std::string_view> choices;
    std::string_view usual;
};

/// What sets one variant of a game apart.
struct VariantFacts {
    std::string_view title;
    std::string_view summary;
    bool is_related_game = false;  ///< Whether it goes by a title of its own, as Lasker Morris does.
    bool draws_by_custom = false;  ///< Whether two people who play it expect the draw rules.
    bool has_perfect_player = false;
    std::vector<std::string_view> rules;  ///< A word for each optional rule in force, such as "flying".
};

/// A description of one game, for code that works with any game.
struct Game {
    std::string_view id;  ///< Its name in commands, files and assets.
    std::string_view title;
    std::string_view summary;
    std::string_view spot_noun;
    std::span<const std::string_view> spot_names;
    VariantOption variant;
    bool stacks_pieces = false;       ///< Whether a spot can hold more than one piece.
    bool captures_pieces = false;     ///< Whether a piece can leave the game.
    bool has_perfect_player = false;  ///< Whether a stored solution can play any of its variants.

    std::string_view name_of(Spot spot) const { return spot_names[index_of(spot)]; }

    /// The spot with this name, in either letter case.
    std::optional<Spot> spot_named(std::string_view name) const;
};

}  // namespace millstack
