#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/rules/history.hpp"
#include "millstack/support/error.hpp"

namespace millstack::check {

/// A move, and the wrong answers that are typed before each of its parts.
struct Ply {
    Move move;
    std::vector<std::string> wrong_moves;
    std::vector<std::string> wrong_captures;
};

/// One prompt of a game, and the lines that are typed at it.
struct Exchange {
    Position position;  ///< Before the move.
    Move move;          ///< As far as it is known after this answer.
    std::vector<std::string> wrong;
    std::string answer;
    int ply = 0;           ///< Counted from 0.
    int lines_before = 0;  ///< Of the whole input.

    bool is_capture() const { return move.take.has_value(); }
    int lines_after() const { return lines_before + static_cast<int>(wrong.size()) + 1; }
    BoardState board_before() const;
    BoardState board_after() const;

    /// "After X plays a1", to begin a sentence on the board that follows.
    std::string after_clause() const;

    /// Why an answer at this prompt must be refused, as a clause. Empty if it is legal.
    std::optional<std::string> why_wrong(std::string_view line) const;
};

/// The input for one run of a program: a legal game from the start, with wrong answers mixed in.
struct Script {
    const Game* game = nullptr;
    std::vector<Ply> plies;
    bool upper_case = false;

    /// Reads answers that are separated by spaces, such as "a1 a2 a4 a4-a7". The rules tell which are wrong.
    /// The last must complete a move.
    static Script parse(const Game& game, std::string_view answers);

    /// It has the draw rules on, so that a script can avoid a draw.
    History history() const;
    std::vector<Exchange> exchanges() const;

    /// One for each answer. The two points of a slide share a line.
    std::vector<std::string> lines() const;

    /// The script after plies have been removed or changed. Captures are adjusted, and answers that are no
    /// longer wrong are dropped. Empty if a move has become illegal.
    std::optional<Script> repaired() const;

    /// With at most so many more quiet moves.
    Script played_on(int moves) const;
};

/// The moves that topple nothing, close no mill and don't end the game.
std::vector<Move> quiet_moves(History history);

}  // namespace millstack::check
