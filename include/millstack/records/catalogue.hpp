#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/records/archive.hpp"

namespace millstack::records {

/// Whether it is the empty board, with the usual number of pieces in hand.
bool is_full_start(const Position& position);

/// What a list needs to know of a game.
struct GameSummary {
    GameFile file;
    const Game* game = nullptr;
    PerSide<Player> players;
    bool finished = false;
    std::optional<Side> winner;
    bool person_moved = false;

    /// Against the computer: whether the person had help, or began from a position or with fewer pieces.
    bool assisted = false;

    /// The result of a full game against the computer, which the person reached without help.
    Result own_result = Result::Unfinished;
};

/// The archive's games in which a person has moved, newest first.
///
/// An index in the folder remembers each file's summary, so only new and changed files are read. Those are
/// read a few at a time, and a list can be shown meanwhile.
class Catalogue {
public:
    /// Lists the folder and reads the index, but no game.
    explicit Catalogue(const Archive& archive);

    /// Writes the index, if it has learned anything.
    ~Catalogue();
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    /// Goes on through the files, and reads at most so many that the index lacks.
    void read_on(int files);
    bool complete() const { return next_ == files_.size(); }

    /// Those up to the first file that has not been read.
    const std::vector<GameSummary>& games() const { return games_; }

    /// Empty if the file has gone or is damaged.
    std::optional<ArchivedGame> open(const GameFile& file);

    /// Deletes the file of games()[index]. Throws Error if it can't, or if the game is being played.
    void remove(std::size_t index);

    /// A sentence for each damaged file that was set aside since the last call.
    std::vector<std::string> take_warnings();

private:
    void read_index();
    void write_index() const;

    std::filesystem::path folder_;
    std::vector<GameSummary> files_;  ///< One that has not been read, or can't be, has no game.
    std::size_t next_ = 0;
    std::vector<GameSummary> games_;
    std::vector<std::string> warnings_;
    bool index_is_stale_ = false;
};

}  // namespace millstack::records
