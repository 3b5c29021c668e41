#pragma once

#include <span>
#include <vector>

#include "millstack/engine/review.hpp"
#include "millstack/records/record.hpp"
#include "millstack/support/task.hpp"

/// Trying the errors of a reviewed game again.
namespace millstack::controller {

struct Mistake {
    int index;  ///< Of its move in the game.
    engine::Judgement judged;
    engine::Judgement previous;  ///< Of the move before, which may have proven what this one missed.
};

/// The errors of the people who played, or of both sides if only computers did.
std::vector<Mistake> mistakes_in(const records::Record& game, std::span<const engine::Judgement> judgements);

/// Judges a legal move in place of the mistake. It passes unless it is a mistake too.
Task<engine::Judgement> judge_retry(const records::Record& game, const Mistake& mistake, const Move& move,
                                    Waker waker);

}  // namespace millstack::controller
