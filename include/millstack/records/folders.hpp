#pragma once

#include <filesystem>
#include <optional>

namespace millstack::records {

/// $XDG_STATE_HOME/millstack and $XDG_CONFIG_HOME/millstack, or their usual places under $HOME.
/// Neither is created here. Empty if the user has no home.
std::optional<std::filesystem::path> state_folder();
std::optional<std::filesystem::path> config_folder();

}  // namespace millstack::records
