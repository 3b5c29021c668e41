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

/// The autosaved games, one file each. Only saving throws: a damaged file is set aside and reported.
class Archive {
public:
    /// Touches nothing on disk. Without a folder there are no games, and saving fails with a message.
    explicit Archive(std::optional<std::filesystem::path> folder);

    const std::optional<std::filesystem::path>& folder() const { return folder_; }

    /// The newest unfinished game that no other copy of the program is playing. Reads no more than it must.
    std::optional<ArchivedGame> game_to_continue();

    /// The unfinished game of which this record is a copy, if there is one.
    std::optional<ArchivedGame> find_unfinished(const Record& record) const;

    Autosave begin_game() const { return Autosave(folder_); }

    /// Saves on to the game's own file; or to a new one, if another copy holds it or has changed it since.
    Autosave resume(const ArchivedGame& game) const;

    /// What Autosave::keep_link was given for this game, if anything.
    std::optional<std::string> link_of(const ArchivedGame& game) const;

    /// The newest game, finished or not, whose link is wanted. If `game_wanted` is given, it must hold too.
    std::optional<ArchivedGame> game_with_link(const std::function<bool(std::string_view)>& wanted,
                                               const std::function<bool(const Record&)>& game_wanted = {});

    /// For a study that the player may have no chance to save.
    StudyBackup back_up_study(const Game& game) const;

    /// Where such studies are, if there are any.
    std::optional<std::filesystem::path> kept_studies() const;

    /// A sentence for each damaged file that was set aside since the last call.
    std::vector<std::string> take_warnings();

private:
    std::optional<std::filesystem::path> folder_;
    std::vector<std::string> warnings_;
};

}  // namespace millstack::records
