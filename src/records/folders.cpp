#include "millstack/records/folders.hpp"

#include <cstdlib>

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> own_folder(const char* variable, std::string_view under_home) {
    // The XDG specification says to ignore a relative path.
    const char* base = std::getenv(variable);
    if (base != nullptr && fs::path(base).is_absolute()) return fs::path(base) / "millstack";
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') return std::nullopt;
    return fs::path(home) / under_home / "millstack";
}

}  // namespace

std::optional<fs::path> state_folder() {
    return own_folder("XDG_STATE_HOME", ".local/state");
}

std::optional<fs::path> config_folder() {
    return own_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<fs::path> cache_folder() {
    return own_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace millstack::records
