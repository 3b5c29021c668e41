#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/position.hpp"

/// Puzzles in which only one move will do. They have no past, so the draw rules play no part. The answers
/// below are exact, and quick for as many moves as a puzzle has.
namespace millstack::engine {

enum class Grade : std::uint8_t { Easy, Medium, Hard };

/// "easy", "medium", "hard".
std::string_view name_of(Grade grade);

enum class Goal : std::uint8_t { Win, Hold };

struct Puzzle {
    std::string id;  ///< Such as "kaos-3fa9c1". It depends only on the position.
    Position position;
    int moves = 0;  ///< The side to move wins in so many moves of its own, and no fewer.
    Move solution;  ///< The only first move that does.
    Grade grade = Grade::Easy;

    /// To hold, the solution is the only move that draws, and after any other the opponent wins within
    /// `moves`.
    Goal goal = Goal::Win;
};

/// First those whose goal is to win, from easy to hard, and then those whose goal is to hold.
std::vector<Puzzle> puzzles(const Game& game);

/// Whether a legal move forces a win within `moves` moves of the mover's own, this one included.
bool wins_within(const Position& position, const Move& move, int moves);

/// The defender's move that holds out longest against an attacker who has `moves` moves left, and that leaves
/// the fewest ways to win. If a move escapes, it is one of those. The game must not be over.
Move stubborn_reply(const Position& position, int moves);

/// The moves that force a win within `moves` moves of the mover's own, quickest first.
std::vector<Move> winning_moves(const Position& position, int moves);

}  // namespace millstack::engine
