#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/plan.hpp"

namespace millstack::engine {

/// The exact result of each move of a position, for the mover.
class Lookup {
public:
    /// Enough of a search to choose well among moves whose results are known.
    static constexpr std::uint64_t nodes_to_choose = 40'000;

    /// From the tablebase, which may be null, or else from the tables that come with the program. Empty
    /// unless every move is known. The game must not be over.
    static std::optional<Lookup> of(const History& history, const Tablebase* tablebase);

    Result best() const { return best_; }
    Result result_of(const Move& move) const;

    /// The same search, but it can only choose a move with the best result.
    Plan guiding(Plan plan) const;

    /// Replaces estimates by results.
    Analysis applied_to(Analysis analysis) const;

private:
    Lookup() = default;

    std::vector<std::pair<Move, Result>> moves_;
    Result best_ = Result::Loss;
    bool draw_looms_ = false;
};

}  // namespace millstack::engine
