#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/plan.hpp"

namespace millstack::engine {

/// The exact result of every move at the root of a search, for the mover, as tablebases give it.
class Lookup {
public:
    /// Enough nodes to choose well among moves whose results are known.
    static constexpr std::uint64_t nodes_to_choose = 40'000;

    /// Probes `tablebase`, which may be null, and then the built-in one. Empty unless every move is covered.
    /// The game must not be over.
    static std::optional<Lookup> of(const History& history, const Tablebase* tablebase);

    Result best() const { return best_; }
    Result result_of(const Move& move) const;

    /// Changes the options so that the search must choose a move with the best result.
    Plan guiding(Plan plan) const;

    /// Replaces the search's estimates with the exact results.
    Analysis applied_to(Analysis analysis) const;

private:
    Lookup() = default;

    std::vector<std::pair<Move, Result>> moves_;
    Result best_ = Result::Loss;
    bool draw_looms_ = false;
};

}  // namespace millstack::engine
