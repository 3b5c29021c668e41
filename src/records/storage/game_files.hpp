// The files in the archive's folder: their names, their locks, and listing and opening them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/records/archive.hpp"
#include "millstack/support/descriptor.hpp"

namespace millstack::records {

// The suffix shows whether a game is over, so that start-up needn't open the finished games.
inline constexpr std::string_view unfinished_suffix = ".pgn";
inline constexpr std::string_view finished_suffix = ".finished.pgn";

/// The file's name without its suffix, which stays the same when the game ends.
std::string game_name(const std::filesystem::path& file);

/// The file that holds a network game's reconnection details.
std::filesystem::path link_file(const std::filesystem::path& game);

/// "2026-12-25-140503-morris-2740961853.pgn". The random number keeps two processes from choosing one name.
std::string new_file_name(const Game& game);

bool file_exists(const std::filesystem::path& file);

enum class Finished : bool { LeftOut, Included };

/// Lists the games newest first, but with future dates last. It also recovers journals and removes drafts
/// that killed processes have left.
std::vector<GameFile> game_files_in(const std::filesystem::path& folder, Finished finished);

/// Empty if the game can't be read. A damaged file is renamed, and a warning is added to `warnings`.
std::optional<ArchivedGame> open_game(const std::filesystem::path& folder, const GameFile& entry,
                                      std::vector<std::string>& warnings);

/// An exclusive lock on one game of the archive. The system releases it when the process ends, however it
/// ends.
///
/// The game's own file can't carry the lock, as every save replaces it. So each game locks one byte of the
/// empty file `.locks`. These are open file description locks: classic POSIX locks would all be released as
/// soon as the process closed any descriptor of that file.
class GameLock {
public:
    /// Empty if someone else holds it, in this process or another, or if the folder can't be written to.
    static std::optional<GameLock> take(const std::filesystem::path& folder, std::string_view name);

    /// Tests the lock without taking it or creating a file.
    static bool is_taken(const std::filesystem::path& folder, std::string_view name);

private:
    explicit GameLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace millstack::records
