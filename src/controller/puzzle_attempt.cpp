#include "millstack/controller/puzzle_attempt.hpp"

namespace millstack::controller {

Match PuzzleAttempt::start() const {
    PerSide<Player> players{{.name = "Defender"}, {.name = "Defender"}};
    players[solver()].name = "You";
    return Match({History(puzzle_.position, false), players});
}

Referee PuzzleAttempt::referee() const {
    return {start(), seats_against([*this](const Match& match) { return reply(match); }, solver())};
}

int PuzzleAttempt::moves_left(const Match& match) const {
    return puzzle_.moves - (match.history().length() + 1) / 2;
}

void PuzzleAttempt::judge(const Match& match) {
    const History& history = match.history();
    failed_ = !engine::wins_within(history.positions()[history.length() - 1], history.moves().back(),
                                   moves_left(match) + 1);
}

std::optional<Move> PuzzleAttempt::reply(const Match& match) const {
    if (match.outcome() || match.to_move() == solver()) return std::nullopt;
    return engine::stubborn_reply(match.position(), moves_left(match));
}

Move PuzzleAttempt::reveal(const Match& match) {
    helped_ = true;
    if (match.history().length() == 0) return puzzle_.solution;
    return engine::winning_moves(match.position(), moves_left(match)).front();
}

}  // namespace millstack::controller
