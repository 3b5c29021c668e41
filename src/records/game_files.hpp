// The files in the archive's folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/records/archive.hpp"

namespace millstack::records {

// A file's name tells whether its game is over, so that starting up needn't open any of those that are.
inline constexpr std::string_view unfinished_suffix = ".pgn";
inline constexpr std::string_view finished_suffix = ".finished.pgn";

/// What stays the same in a file's name when its game ends.
std::string game_name(const std::filesystem::path& file);

/// Where the link of a game with a friend is kept.
std::filesystem::path link_file(const std::filesystem::path& game);

/// "2026-12-25-140503-morris-2740961853.pgn". Even without locks, two copies won't choose the same.
std::string new_file_name(const Game& game);

bool is_there(const std::filesystem::path& file);

enum class Finished : bool { LeftOut, Included };

/// Newest first, but those from the future last. It first tidies up after programs that were killed.
std::vector<GameFile> game_files_in(const std::filesystem::path& folder, Finished finished);

/// Empty if it can't be read. A damaged file is set aside, and a sentence on it joins the warnings.
std::optional<ArchivedGame> open_game(const std::filesystem::path& folder, const GameFile& entry,
                                      std::vector<std::string>& warnings);

}  // namespace millstack::records
