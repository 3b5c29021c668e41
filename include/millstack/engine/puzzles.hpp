#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/position.hpp"

/// Puzzles with exactly one right move. The draw rules don't apply to them. The searches below are exact, and
/// are fast enough for the few moves that a puzzle takes.
namespace millstack::engine {

enum class Grade : std::uint8_t { Easy, Medium, Hard };

/// "easy", "medium", "hard".
std::string_view name_of(Grade grade);

enum class Goal : std::uint8_t { Win, Hold };

struct Puzzle {
    std::string id;  ///< Such as "kaos-3fa9c1". It depends only on the position.
    Position position;
    int moves = 0;  ///< The length of the shortest win, counted in the winner's moves.
    Move solution;  ///< The only right first move.
    Grade grade = Grade::Easy;

    /// If the goal is Hold, the solution is the only move that draws. After any other move, the opponent wins
    /// within `moves`.
    Goal goal = Goal::Win;
};

/// The game's puzzles: first the wins, from easy to hard, and then the draws to hold.
std::vector<Puzzle> puzzles(const Game& game);

/// Whether a legal move forces a win within `moves` of the mover's moves, including this one.
bool wins_within(const Position& position, const Move& move, int moves);

/// The best defence against an attacker who has `moves` moves left: a move that escapes, or else the one that
/// holds out longest and leaves the fewest ways to win. The game must not be over.
Move stubborn_reply(const Position& position, int moves);

/// The moves that force a win within `moves` of the mover's moves, quickest first.
std::vector<Move> winning_moves(const Position& position, int moves);

}  // namespace millstack::engine
