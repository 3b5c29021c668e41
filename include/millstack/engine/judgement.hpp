// The verdict on one move, and what the verdicts on a game add up to.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "millstack/engine/engine.hpp"
#include "millstack/engine/score.hpp"

namespace millstack::engine {

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// "best", "good", "inaccuracy", "mistake", "blunder".
std::string_view name_of(Verdict verdict);

/// "", "", "?!", "?", "??".
std::string_view mark_of(Verdict verdict);

/// The pieces that a move and its reply cost. In Morris they are taken, and in Kaos they are sent home. A
/// count is zero unless the best move and its reply do better by it.
struct Damage {
    int by_move = 0;   ///< The mover's own, by the move itself.
    int by_reply = 0;  ///< The mover's, by the reply.
    int spared = 0;    ///< The opponent's, which the best move would have hit.
};

/// The mover's pieces that are hit over the next few moves of the expected line.
struct Forecast {
    int pieces = 0;
    int moves = 0;  ///< Of each side.
};

/// The engine's opinion of one move. Both scores are the mover's.
struct Judgement {
    Side mover{};
    Move played;
    Score played_score;
    Move best;
    Score best_score;
    Verdict verdict = Verdict::Best;

    /// The principal variations, beginning with the played move and with the best move.
    std::vector<Move> played_line;
    std::vector<Move> best_line;

    double cost = 0;        ///< What the verdict is based on. About 0.5 for a move from a draw to a loss.
    double x_chance = 0.5;  ///< X's practical_chance() after the move.
    Damage damage;          ///< All zero unless the move clearly loses material.
    Forecast forecast;      ///< All zero unless the best move's line is clearly kinder.
    int sacrificed = 0;     ///< The mover's pieces that the move itself sends home, if it loses by that.

    bool is_error() const { return verdict >= Verdict::Inaccuracy; }

    /// The expected reply to the played move, scored for the side that replies. Empty if none is known.
    std::optional<ScoredMove> reply() const;
    std::optional<ScoredMove> reply_to_best() const;
};

/// Grades a move by the winning chance and the material that it loses, compared with the best move. If a
/// tablebase gave both scores, only the result counts.
Judgement judgement_of(const Position& position, const ScoredMove& played, const ScoredMove& best);

/// How close a side's moves came to the best ones, from 0 to 100. Empty if it made none.
std::optional<int> accuracy_of(std::span<const Judgement> judgements, Side side);

/// The index of the last blunder that threw away a lead or an open game, or failing that of the worst error.
std::optional<int> turning_point(std::span<const Judgement> judgements);

}  // namespace millstack::engine
