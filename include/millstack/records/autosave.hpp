#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// The archive's file that one game is saved to after every move. While this lives, no other copy of the
/// program writes to that file. Even `kill -9` releases it. A save that fails throws Error, and a later one
/// may succeed.
///
/// The game's file is only ever replaced durably, which takes long on a slow disk. So a save may be made in
/// two steps: journal() writes a second copy at once, which survives a kill, and store() follows on another
/// thread. If the program is killed between them, recover_journals() completes the save.
class Autosave {
public:
    /// A game at one moment, as it is saved.
    struct Snapshot {
        explicit Snapshot(const Record& record);

        const Game* game;
        std::string text;
        bool finished;
        std::filesystem::file_time_type taken = std::filesystem::file_time_type::clock::now();
    };

    /// For a new game, whose first save makes the folder and the file. Without a folder, saving fails.
    explicit Autosave(std::optional<std::filesystem::path> folder);

    /// For the game in this file of the archive. Empty if another copy of the program is playing it.
    static std::optional<Autosave> claim(const std::filesystem::path& file);

    Autosave(Autosave&&) noexcept;
    Autosave& operator=(Autosave&&) noexcept;
    ~Autosave();

    /// Saves durably, in one step.
    void save(const Record& record);

    /// Doesn't wait for the disk. It may be called while store() is busy with an earlier snapshot.
    void journal(const Snapshot& snapshot);

    /// Saves durably what journal() was given.
    void store(const Snapshot& snapshot);

    /// For a game with a friend: how to meet again. The next save puts it beside the game and not in it, as
    /// it holds a secret, and no file from elsewhere may make the program listen or connect.
    void keep_link(std::string link);

    /// Completes the saves in this archive that a kill has interrupted.
    static void recover_journals(const std::filesystem::path& folder);

private:
    struct Claim;

    std::unique_ptr<Claim> claim_;
};

}  // namespace millstack::records
