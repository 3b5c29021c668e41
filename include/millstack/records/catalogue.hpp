#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/records/archive.hpp"

namespace millstack::records {

/// Whether the position is the empty board, with the usual number of pieces in hand.
bool is_full_start(const Position& position);

/// What the list of past games shows of one game.
struct GameSummary {
    GameFile file;
    const Game* game = nullptr;
    PerSide<Player> players;
    bool finished = false;
    std::optional<Side> winner;
    bool person_moved = false;

    /// In a game against the computer: whether the person had help, or the game had an unusual start.
    bool assisted = false;

    /// The result that the person reached without help, in a game against the computer from the usual start.
    Result own_result = Result::Unfinished;

    int moves = 0;  ///< The number of the last move.
};

/// The archive's games in which a person has moved, newest first.
///
/// An index file caches each game's summary, so only new and changed files are read. They are read a few at a
/// time, so that the list can be shown meanwhile.
class Catalogue {
public:
    /// Lists the folder and reads the index, but no game.
    explicit Catalogue(const Archive& archive);

    /// Writes the index if it has changed.
    ~Catalogue();
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    /// Extends games(), reading at most `files` files that the index lacks.
    void read_on(int files);
    bool complete() const { return next_ == files_.size(); }

    /// The games that are known so far.
    const std::vector<GameSummary>& games() const { return games_; }

    /// Empty if the file has gone or is damaged.
    std::optional<ArchivedGame> open(const GameFile& file);

    /// Deletes the file of games()[index]. Throws Error if it can't, or if the game is being played.
    void remove(std::size_t index);

    /// One warning for each damaged file that was found since the last call.
    std::vector<std::string> take_warnings();

private:
    void read_index();
    void write_index() const;

    std::filesystem::path folder_;
    std::vector<GameSummary> files_;  ///< `game` is null in an entry that is unread or unreadable.
    std::size_t next_ = 0;
    std::vector<GameSummary> games_;
    std::vector<std::string> warnings_;
    bool index_is_stale_ = false;
};

}  // namespace millstack::records
