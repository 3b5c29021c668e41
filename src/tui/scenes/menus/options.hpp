// Menu items for the settings, which several menus share.
#pragma once

#include "tui/scene.hpp"

namespace millstack::tui {

MenuItem setting_item(Context& context, const Setting& setting, std::string label, std::string detail);
MenuItem clock_item(Context& context);
MenuItem variant_item(Context& context, const Game& game, std::string label);

/// Chooses the style of the Morris board, and with it the rules of that style.
MenuItem board_style_item(Context& context);

MenuItem name_item(Context& context, const std::string& label, Side side);

/// A sentence that describes how a level plays.
std::string level_description(std::optional<Level> level);

/// Sets the preview position of each item that has none.
MenuItems showing(const Position& position, MenuItems items);

}  // namespace millstack::tui
