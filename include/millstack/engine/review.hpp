#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "millstack/engine/engine.hpp"
#include "millstack/engine/score.hpp"
#include "millstack/rules/history.hpp"

namespace millstack::engine {

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// "best", "good", "inaccuracy", "mistake", "blunder".
std::string_view name_of(Verdict verdict);

/// "", "", "?!", "?", "??".
std::string_view mark_of(Verdict verdict);

/// On a move, from its score and that of the best one. To let a proven win or draw go is never good.
Verdict verdict_on(const Score& played, const Score& best);

/// The engine's opinion of one move. Both scores are the mover's.
struct Judgement {
    Side mover{};
    Move played;
    Score played_score;
    Move best;
    Score best_score;
    Verdict verdict = Verdict::Best;

    /// The play that the search expects, beginning with each of the two moves.
    std::vector<Move> played_line;
    std::vector<Move> best_line;

    bool is_error() const { return verdict >= Verdict::Inaccuracy; }

    /// The answer that the played move is expected to get, with the other side's score. Empty if none is
    /// known.
    std::optional<ScoredMove> reply() const;

    /// X's winning chance after the move, from 0 to 1.
    double x_chance() const;
};

/// Judges a legal move in the history's last position. After a stop request the answer is only a guess.
/// `previous` is the judgement of the move before, if there is one: a win that it has proven still counts.
/// Where the tablebase, which may be null, holds the position, a move is an error only if it changes the
/// result.
Judgement judge(const History& history, const Move& move, const Judgement* previous,
                const Tablebase* tablebase, const std::stop_token& stop = {});

/// Judges the moves after those that are `known`, in order, and reports each as soon as it is judged. The
/// same game always gets the same review. After a stop request, nothing more is reported.
void review(const History& history, std::span<const Judgement> known, const Tablebase* tablebase,
            const std::function<void(const Judgement&)>& report, const std::stop_token& stop = {});

}  // namespace millstack::engine
