#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// Saves one game to the archive after every move. It locks the game, so that no other process writes to its
/// file. Even `kill -9` releases the lock. A failed save throws Error, and a later one may succeed.
///
/// The game's file is always synced to the disk, which can be slow. So a save may take two steps: journal()
/// quickly writes an unsynced copy, which survives a kill, and store() follows on another thread. If the
/// program is killed between them, recover_journals() completes the save.
class Autosave {
public:
    /// A game's text at one moment.
    struct Snapshot {
        explicit Snapshot(const Record& record);

        const Game* game;
        std::string text;
        bool finished;
        std::filesystem::file_time_type taken = std::filesystem::file_time_type::clock::now();
    };

    /// Starts a new game, whose first save creates the folder and the file. Without a folder, saving fails.
    explicit Autosave(std::optional<std::filesystem::path> folder);

    /// Locks an existing game of the archive. Empty if another process is playing it.
    static std::optional<Autosave> claim(const std::filesystem::path& file);

    Autosave(Autosave&&) noexcept;
    Autosave& operator=(Autosave&&) noexcept;
    ~Autosave();

    /// Saves durably, in one step.
    void save(const Record& record);

    /// Writes the unsynced copy. It may be called while store() is busy with an earlier snapshot.
    void journal(const Snapshot& snapshot);

    /// Saves durably a snapshot that was passed to journal().
    void store(const Snapshot& snapshot);

    /// Sets the reconnection details of a network game. The next save writes them to a separate file, because
    /// they hold a secret, and because opening someone else's game must never make the program listen or
    /// connect.
    void store_reconnect_info(std::string link);

    /// Completes the saves that were interrupted between journal() and store().
    static void recover_journals(const std::filesystem::path& folder);

private:
    struct Claim;

    std::unique_ptr<Claim> claim_;
};

}  // namespace millstack::records
