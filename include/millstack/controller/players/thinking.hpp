#pragma once

#include <string>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/knowledge.hpp"
#include "millstack/support/task.hpp"

/// Asking the engine. A view that has nothing else to do just waits for the task's result.
namespace millstack::controller {

/// Removes the moves that don't continue the turn.
void keep_to(const Turn& turn, std::vector<engine::ScoredMove>& moves);

/// As engine::analyze, but it keeps to the move that `turn` has begun.
engine::Analysis analyze_turn(const History& history, const Turn& turn, engine::Limits limits,
                              const std::stop_token& stop = {});

/// The move of the computer, whose turn it must be.
Task<Move> think(const Match& match, Waker waker = {});

struct Hint {
    Move move;

    /// The move, its score and a reason: "Hint: play d7. It wins in 4 moves. It blocks O's mill at d7."
    std::string text;

    /// A form for the full screen, without notation. The reason comes first, and the score follows only if it
    /// is proven.
    std::string brief;

    /// Fails if the stored solution was found damaged, so that a search had to stand in for it.
    Expected<> solution_status;
};

/// Advice for the side to move, which keeps to a move that only lacks its capture. The game must not be over,
/// and `knowledge` must outlive the task.
Task<Hint> find_hint(const Match& match, engine::Knowledge& knowledge, Waker waker = {});

/// Whether `side` stands better, by the same search as a hint. The game must not be over.
Task<bool> judge_whether_ahead(const Match& match, Side side, Waker waker);

}  // namespace millstack::controller
