#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// The file that one game is saved to after every move. While it lives, no other copy of the program
/// writes to that file. Even `kill -9` releases it.
class Autosave {
public:
    Autosave(Autosave&&) noexcept;
    Autosave& operator=(Autosave&&) noexcept;
    ~Autosave();

    /// Atomic, and quick enough to call between a key and its answer. The first call makes the file.
    /// Throws Error if the disk refuses; a later call may succeed.
    void save(const Record& record);

    /// For a game with a friend: how to meet again. The next save puts it beside the game and not in it, as
    /// it holds a secret, and no file from elsewhere may make the program listen or connect.
    void keep_link(std::string link);

private:
    friend class Archive;
    struct Claim;
    explicit Autosave(std::unique_ptr<Claim> claim);

    std::unique_ptr<Claim> claim_;
};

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

    /// Newest first. It reads every file: for a list, see Catalogue.
    std::vector<ArchivedGame> games();

    /// The newest unfinished game that no other copy of the program is playing. Reads no more than it must.
    std::optional<ArchivedGame> game_to_continue();

    Autosave begin_game() const;

    /// Saves on to the game's own file; or to a new one, if another copy holds it or has changed it since.
    Autosave resume(const ArchivedGame& game) const;

    /// What Autosave::keep_link was given for this game, if anything.
    std::optional<std::string> link_of(const ArchivedGame& game) const;

    /// The newest game, finished or not, whose link is wanted.
    std::optional<ArchivedGame> game_with_link(const std::function<bool(std::string_view)>& wanted);

    /// Keeps a study that the player had no chance to save, and returns its file. Throws Error.
    std::filesystem::path keep_study(const Record& study) const;

    /// Where those are, if there have been any.
    std::optional<std::filesystem::path> kept_studies() const;

    /// A sentence for each damaged file that was set aside since the last call.
    std::vector<std::string> take_warnings();

private:
    std::optional<std::filesystem::path> folder_;
    std::vector<std::string> warnings_;
};

}  // namespace millstack::records
