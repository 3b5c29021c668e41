#pragma once

#include <span>
#include <string>
#include <vector>

#include "millstack/engine/review.hpp"
#include "millstack/records/record.hpp"
#include "millstack/support/task.hpp"

/// Trying errors again.
namespace millstack::controller {

/// An error, set as a puzzle.
struct Mistake {
    History before;
    PerSide<Player> players;
    Move played;
    Move better;
    engine::Verdict verdict;
    std::string account;  ///< What was played, in a sentence or two.

    /// Such as "own-kaos-3fa9c1b2e4d0". It depends only on the position.
    std::string id() const;
};

/// Whether a review treats this side's errors as the player's own. `own_side` is the player's side, if that
/// is known. Otherwise it is each side that a person played, or both if only computers did.
bool is_own_side(const records::Record& game, std::optional<Side> own_side, Side side);

/// The player's own errors.
std::vector<Mistake> mistakes_in(const records::Record& game, std::span<const engine::Judgement> judgements,
                                 std::optional<Side> own_side = {});

/// Judges a legal move in place of the mistake. It passes unless it is an error too. `knowledge` must outlive
/// the task.
Task<engine::Judgement> judge_retry(const Mistake& mistake, const Move& move, engine::Knowledge& knowledge,
                                    Waker waker);

}  // namespace millstack::controller
