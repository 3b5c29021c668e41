#pragma once

#include <filesystem>
#include <optional>

namespace millstack::records {

/// The folder millstack in $XDG_STATE_HOME, $XDG_CONFIG_HOME and $XDG_CACHE_HOME, or in their usual places.
/// None is created here. Empty if the user has no home.
std::optional<std::filesystem::path> state_folder();
std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> cache_folder();

}  // namespace millstack::records
