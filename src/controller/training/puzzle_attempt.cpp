#include "millstack/controller/training/puzzle_attempt.hpp"

#include <algorithm>

#include "controller/text/reasons.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

std::string answer_text(const Position& position, const Move& reply) {
    return fmt::format("{} answers {}, which {}.", letter(position.to_move()),
                       move_text(position.game(), reply),
                       reason_for(position, {.move = reply, .line = {reply}}));
}

/// For both of these, `position` is the one after the solver's wrong move.
std::string punishment(const Position& position, const Move& reply) {
    int moves = 1;
    while (!engine::wins_within(position, reply, moves)) ++moves;
    return fmt::format("{} It wins in {}.", answer_text(position, reply), counted(moves, "move"));
}

std::string refutation(const Position& position, const std::optional<Move>& reply, int moves_left) {
    const char defender = letter(position.to_move());
    if (!reply) return fmt::format("It ends the game, and {} wins.", defender);
    const std::string answer = answer_text(position, *reply);
    if (position.after(*reply).outcome()) return fmt::format("{} {} wins first.", answer, defender);
    if (moves_left == 0) return fmt::format("That was your last move, and the game goes on: {}", answer);
    return fmt::format("{} You then have no win in {}.", answer, counted(moves_left, "move"));
}

}  // namespace

Match PuzzleAttempt::start() const {
    const std::string other = must_hold() ? "Attacker" : "Defender";
    PerSide<Player> players{{.name = other}, {.name = other}};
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
    if (must_hold()) {
        const bool holds = history.moves().back() == puzzle_.solution;
        failure_ = holds ? "" : punishment(match.position(), reply(match).value());
        return;
    }
    const bool wins = engine::wins_within(history.positions()[history.length() - 1], history.moves().back(),
                                          moves_left(match) + 1);
    failure_ = wins ? "" : refutation(match.position(), reply(match), moves_left(match));
}

bool PuzzleAttempt::solved(const Match& match) const {
    if (!must_hold()) return !failed() && match.outcome();
    return std::ranges::equal(match.history().moves(), std::array{puzzle_.solution});
}

std::optional<Move> PuzzleAttempt::reply(const Match& match) const {
    if (match.outcome() || match.to_move() == solver()) return std::nullopt;
    if (!must_hold()) return engine::stubborn_reply(match.position(), moves_left(match));
    if (match.history().moves().back() == puzzle_.solution) return std::nullopt;
    return engine::winning_moves(match.position(), puzzle_.moves).front();
}

Move PuzzleAttempt::reveal(const Match& match) {
    helped_ = true;
    if (match.history().length() == 0) return puzzle_.solution;
    return engine::winning_moves(match.position(), moves_left(match)).front();
}

}  // namespace millstack::controller
