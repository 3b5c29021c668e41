// Reviewing a game: searching its positions until its moves can be judged.
#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "millstack/engine/judgement.hpp"
#include "millstack/engine/knowledge.hpp"
#include "millstack/rules/history.hpp"

namespace millstack::engine {

/// A review first gives every move a quick verdict. It then searches them all again, and at last looks hard
/// at those that may be errors.
enum class ReviewStage : std::uint8_t { Glancing, Searching, Confirming };

struct ReviewProgress {
    ReviewStage stage = ReviewStage::Glancing;
    double done = 0;  ///< A rough share of the whole review, from 0 to 1.
};

/// Adds to `knowledge` until judgements_of() can be trusted, and calls `report` after each search. It skips
/// what is known well enough. From no knowledge, a game always gets the same review. The tablebase may be
/// null.
void review(const History& game, Knowledge& knowledge, const Tablebase* tablebase,
            const std::function<void(const ReviewProgress&)>& report = {}, const std::stop_token& stop = {});

/// The judgements of a game's moves, from the first, as far as they are known.
std::vector<Judgement> judgements_of(const History& game, const Knowledge& knowledge);

/// Reviews one legal move in the current position. Empty after a stop request.
std::optional<Judgement> judge(const History& history, const Move& move, Knowledge& knowledge,
                               const Tablebase* tablebase, const std::stop_token& stop = {});

}  // namespace millstack::engine
