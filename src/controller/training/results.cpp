#include "millstack/controller/training/results.hpp"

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
        const bool counts = past.own_result != records::Result::Unfinished;
        if (past.game != &game || !level || level->is_perfect() ||
            !(counts || (past.assisted && past.finished)))
            continue;
        const std::optional<Side> winner = counts ? records::winner_of(past.own_result) : past.winner;
        Tally& tally = counts ? tallies_[level->number - Level::weakest] : assisted_;
        ++(!winner ? tally.drawn : past.players[*winner].is_human() ? tally.won : tally.lost);
        if (past.finished && std::exchange(is_newest, false) && result_for_player(past) == PlayerResult::Lost)
            fresh_loss_ = past.file;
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
