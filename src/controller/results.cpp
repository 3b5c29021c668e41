#include "millstack/controller/results.hpp"

#include <algorithm>
#include <utility>

namespace millstack::controller {

std::optional<Level> opposing_level(const records::GameSummary& game) {
    return game.players[game.players[Side::X].is_human() ? Side::O : Side::X].level;
}

PlayerResult result_for_player(const records::GameSummary& game) {
    if (!game.finished) return PlayerResult::Unfinished;
    if (!game.winner) return PlayerResult::Drawn;
    if (!opposing_level(game)) return PlayerResult::BetweenPeople;
    return game.players[*game.winner].is_human() ? PlayerResult::Won : PlayerResult::Lost;
}

LevelResults::LevelResults(const Game& game, std::span<const records::GameSummary> games) {
    bool is_newest = true;
    for (const records::GameSummary& past : games) {
        const auto level = opposing_level(past);
        if (past.game != &game || !past.finished || !past.from_start || !level || level->is_perfect())
            continue;
        const PlayerResult result = result_for_player(past);
        Tally& tally = tallies_[level->number - Level::weakest];
        ++(result == PlayerResult::Won ? tally.won : result == PlayerResult::Lost ? tally.lost : tally.drawn);
        if (std::exchange(is_newest, false) && result == PlayerResult::Lost) fresh_loss_ = past.file;
    }
}

std::optional<Level> LevelResults::best_beaten() const {
    for (Level level{Level::strongest}; level.number >= Level::weakest; --level.number) {
        if (against(level).won > 0) return level;
    }
    return std::nullopt;
}

Level LevelResults::next_level() const {
    const auto beaten = best_beaten();
    return {beaten ? std::min(beaten->number + 1, Level::strongest) : Level::weakest};
}

Practice LevelResults::practice(bool lessons_left) const {
    if (fresh_loss_) return Practice::Review;
    return lessons_left && !best_beaten() ? Practice::Lesson : Practice::Puzzle;
}

}  // namespace millstack::controller
