// What --save may replace.
#pragma once

#include "cli/request.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::cli {

/// Returns if --overwrite was given, or the person at the terminal agrees. Otherwise it throws Error.
void require_permission(const Request& request, const std::filesystem::path& file,
                        const controller::ReplaceQuestion& asked);

/// Keeps the game in the --save file, if there is one. `game` is the one that is about to be played, or null
/// if that is not known yet. Throws Error if the file holds anything else, unless that may be replaced.
controller::Saver saver_for(const Request& request, const records::Reading* game, bool from_autosave = false);

}  // namespace millstack::cli
