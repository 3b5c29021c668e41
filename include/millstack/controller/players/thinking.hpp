#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/review.hpp"
#include "millstack/support/task.hpp"

/// Asking the engine. A view that has nothing else to do just waits for the task's result.
namespace millstack::controller {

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

/// Advice for the side to move, which keeps to a move that only lacks its capture. The game must not be over.
Task<Hint> find_hint(const Match& match, Waker waker = {});

/// Whether `side` stands better, by the same search as a hint. The game must not be over.
Task<bool> judge_whether_ahead(const Match& match, Side side, Waker waker);

/// The engine's review of a game, which fills in from the first move while it is being read.
class Review {
public:
    Review(const History& history, const Waker& waker) : Review(history, {}, waker) {}

    /// Goes on from the judgements of the first moves.
    Review(const History& history, std::vector<engine::Judgement> known, const Waker& waker);

    /// The judgements so far. If the review failed, or found the stored solution damaged, one call throws.
    const std::vector<engine::Judgement>& judgements();

    bool running() const { return !task_.ready(); }
    void interrupt() { task_.hurry(); }

private:
    std::vector<engine::Judgement> collected_;
    bool ended_ = false;
    std::mutex mutex_;
    std::vector<engine::Judgement> arrived_;
    Task<void> task_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace millstack::controller
