#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "millstack/records/autosave.hpp"
#include "millstack/records/study_backup.hpp"

namespace millstack::records {

/// A file in the archive's folder.
struct GameFile {
    std::string name;
    std::filesystem::file_time_type written;

    /// Local time: "2026-12-25 14:05".
    std::string saved_at() const;
};

struct ArchivedGame {
    std::filesystem::path file;
    std::string saved_at;  ///< Local time: "2026-12-25 14:05".
    Record record;
};

/// The folder of autosaved games, one file each. Reading never throws: a damaged file is renamed, and
/// take_warnings() reports it.
class Archive {
public:
    /// Touches nothing on disk. Without a folder there are no games, and saving fails with a message.
    explicit Archive(std::optional<std::filesystem::path> folder);

    const std::optional<std::filesystem::path>& folder() const { return folder_; }

    /// The newest unfinished game that no other process is playing.
    std::optional<ArchivedGame> game_to_continue();

    /// The unfinished game that equals `record` apart from the time left, if there is one.
    std::optional<ArchivedGame> find_unfinished(const Record& record) const;

    Autosave begin_game() const { return Autosave(folder_); }

    /// Continues in the game's own file. Uses a new file if another process has locked or changed that one.
    Autosave resume(const ArchivedGame& game) const;

    /// The reconnection details that Autosave::store_reconnect_info stored for this game, if any.
    std::optional<std::string> reconnect_info_of(const ArchivedGame& game) const;

    /// The newest game, finished or not, whose reconnection details satisfy `wanted`, and whose record
    /// satisfies `game_wanted` if that is given.
    std::optional<ArchivedGame> game_with_reconnect_info(
        const std::function<bool(std::string_view)>& wanted,
        const std::function<bool(const Record&)>& game_wanted = {});

    /// Creates the backup for a new study.
    StudyBackup back_up_study(const Game& game) const;

    /// The folder of study backups, if it exists.
    std::optional<std::filesystem::path> kept_studies() const;

    /// One warning for each damaged file that was found since the last call.
    std::vector<std::string> take_warnings();

private:
    std::optional<std::filesystem::path> folder_;
    std::vector<std::string> warnings_;
};

}  // namespace millstack::records
