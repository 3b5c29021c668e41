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

/// Grades a move by the winning chance that it loses, compared with the best move. Giving up a proven win or
/// draw is at least an inaccuracy.
Verdict verdict_on(const Score& played, const Score& best);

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

    bool is_error() const { return verdict >= Verdict::Inaccuracy; }

    /// The expected reply to the played move, scored for the side that replies. Empty if none is known.
    std::optional<ScoredMove> reply() const;

    /// X's winning chance after the move, from 0 to 1.
    double x_chance() const;
};

/// Judges a legal move in the current position. `previous` is the judgement of the move before, or null; a
/// win that it proved is taken into account. If the tablebase, which may be null, covers the position, a move
/// is an error only if it changes the result. After a stop request, the answer is unreliable.
Judgement judge(const History& history, const Move& move, const Judgement* previous,
                const Tablebase* tablebase, const std::stop_token& stop = {});

/// Judges the game's moves in order, and reports each at once. `known` holds the judgements of the first
/// moves, which are skipped. The same game always gets the same review. Nothing is reported after a stop
/// request.
void review(const History& history, std::span<const Judgement> known, const Tablebase* tablebase,
            const std::function<void(const Judgement&)>& report, const std::stop_token& stop = {});

}  // namespace millstack::engine
