#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "millstack/records/catalogue.hpp"

/// How the player has done in past games.
namespace millstack::controller {

/// A game between two people has a winner, but nobody in it is "the player".
enum class PlayerResult : std::uint8_t { Won, Drawn, Lost, Unfinished, BetweenPeople };

PlayerResult result_for_player(const records::GameSummary& game);

/// The computer's, if one played.
std::optional<Level> opposing_level(const records::GameSummary& game);

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int games() const { return won + drawn + lost; }
    bool operator==(const Tally&) const = default;
};

/// What would help the player most, besides playing.
enum class Practice : std::uint8_t { Review, Lesson, Puzzle };

/// The results against each level of one game. Only a full game of the player's own moves counts.
class LevelResults {
public:
    /// `games` has the newest first.
    LevelResults(const Game& game, std::span<const records::GameSummary> games);

    const Tally& against(Level level) const { return tallies_[level.number - Level::weakest]; }

    /// The other finished games, against all levels together.
    const Tally& assisted() const { return assisted_; }

    std::optional<Level> best_beaten() const;

    /// The level above the best that has been beaten.
    Level next_level() const;

    /// The newest finished game, if the player lost it.
    const std::optional<records::GameFile>& fresh_loss() const { return fresh_loss_; }

    /// A review if the last game was lost; otherwise lessons until a game has been won; and then puzzles.
    Practice practice(bool lessons_left) const;

private:
    std::array<Tally, Level::perfect> tallies_;
    Tally assisted_;
    std::optional<records::GameFile> fresh_loss_;
};

}  // namespace millstack::controller
