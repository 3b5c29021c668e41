#pragma once

#include "tui/scene.hpp"
#include "tui/scenes/menu.hpp"

namespace millstack::tui {

/// A menu, with the selected entry's position beside it where there is room.
/// `entries` is asked again whenever they may have changed.
ScenePtr make_list(Context& context, std::string title, std::function<Entries()> entries);

/// A row that changes a setting.
Entry setting_entry(Context& context, const Setting& setting, std::string label, std::string detail);

}  // namespace millstack::tui
