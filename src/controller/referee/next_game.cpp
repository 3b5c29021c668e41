// The games that follow from another, or from a position.
#include <algorithm>

#include "millstack/controller/referee/match.hpp"

namespace millstack::controller {

std::optional<Level> tougher_level(const Match& match) {
    const auto outcome = match.outcome();
    if (!outcome || !outcome->winner || !match.is_person(*outcome->winner)) return std::nullopt;
    const auto beaten = match.record().players[opponent(*outcome->winner)].level;
    if (!beaten || beaten->number >= Level::strongest) return std::nullopt;
    return Level{beaten->number + 1};
}

records::Record rematch_at(Level level, const Match& match) {
    records::Record next = match.rematch();
    for (Player& player : next.players.values) {
        if (player.level) player.level = level;
    }
    return next;
}

records::Record taken_over(const records::Record& record, int length) {
    records::Record branch{record.history.prefix(length), record.players};
    if (length == record.history.length()) branch.capture_due = record.capture_due;
    const Side side = branch.history.position().to_move();
    if (!branch.players[side].is_human()) std::swap(branch.players[side], branch.players[opponent(side)]);
    branch.players[side].level.reset();
    return branch;
}

records::Record new_game(const Position& start, const PerSide<Player>& players) {
    return {History(start, draws_by_default(start, has_computer(players))), players};
}

records::Record continued_by(const PerSide<Player>& players, const records::Record& record) {
    records::Record game = taken_over(record, record.history.length());
    const auto stays = [&](Side side) { return game.players[side].level == players[side].level; };
    if (!std::ranges::all_of(both_sides, stays)) {
        game = new_game(record.history.position(), players);
        game.capture_due = record.capture_due;
    }
    game.players = players;
    return game;
}

}  // namespace millstack::controller
