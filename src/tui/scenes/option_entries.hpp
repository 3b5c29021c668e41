// The rows that change what the program remembers, for every list that has them.
#pragma once

#include "tui/scene.hpp"
#include "tui/scenes/menu.hpp"

namespace millstack::tui {

Entry setting_entry(Context& context, const Setting& setting, std::string label, std::string detail);
Entry clock_entry(Context& context);
Entry variant_entry(Context& context, const Game& game, std::string label);

/// One for each game.
void add_variant_entries(Context& context, Entries& entries);

/// An empty row for a computer, so that the list keeps its shape.
Entry name_entry(Context& context, const Player& player, Side side);

/// A sentence on how a level plays.
std::string character_of(std::optional<Level> level);

/// Gives this position to each entry that has none of its own.
Entries showing(const Position& position, Entries entries);

}  // namespace millstack::tui
