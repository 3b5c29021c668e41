#pragma once

#include "cli/request.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::cli {

/// The game that the options describe. Throws UsageError for a fault in them, and Error for one in a file.
/// If `for_engine`, the draw rules are on by default as they are when a computer plays.
/// The note, if there is one, is printed on standard error.
records::Reading reading_from(const Setup& setup, bool for_engine = false);

/// The same for a game that is to be played. Throws Error if a player lacks the solution that it needs.
records::Reading playable(const Setup& setup);

/// Empty unless the file to load holds several games, and --number chooses none.
std::optional<tui::GameList> games_to_choose_from(const Setup& setup);

controller::SeatFactories bots_for(const Request& request);

/// The full screen hides standard error, so it shows the note again.
tui::Options screen_for(const Request& request, const std::string& note);

}  // namespace millstack::cli
