// From the options to a game that is ready to play: its record, its seats and where it is saved.
#pragma once

#include "cli/request.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::cli {

/// The game that the options describe. Throws UsageError for a fault in them, and Error for one in a file.
/// If `for_engine`, the draw rules are on by default as they are when a computer plays.
/// The reading's note, if there is one, is printed on standard error.
records::Reading reading_from(const Setup& setup, bool for_engine = false);

/// The same for a game that is to be played. Throws Error if a player lacks the solution that it needs.
records::Reading playable(const Setup& setup);

/// The options with request.subject put in its place, as the file to load or as the game. Throws UsageError.
Setup setup_of_subject(const Request& request);

/// Empty unless the file to load holds several games, and --number chooses none.
std::optional<tui::GameList> games_to_choose_from(const Setup& setup);

/// Empty unless the player is a bot.
controller::SeatFactory seat_factory_for(const Who& who, const Request& request);
controller::SeatFactories bots_for(const Request& request);

/// Options for the full screen. It hides standard error, so it shows a reading's note again.
tui::Options screen_for(const Request& request, const std::string& note);

/// Returns if --overwrite was given, or the person at the terminal agrees. Otherwise it throws Error.
void require_permission(const Request& request, const std::filesystem::path& file,
                        const controller::ReplaceQuestion& asked);

/// Keeps the game in the --save file, if there is one. `game` is the one that is about to be played, or null
/// if that is not known yet. Throws Error if the file holds anything else, unless that may be replaced.
controller::Saver saver_for(const Request& request, const records::Reading* game, bool from_autosave = false);

}  // namespace millstack::cli
