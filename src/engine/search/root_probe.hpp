#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/search/options.hpp"

namespace millstack::engine {

/// The exact result of every move at the root of a search, for the mover, as tablebases give it.
class RootProbe {
public:
    /// Enough nodes to choose well among moves whose results are known.
    static constexpr std::uint64_t nodes_to_rank_moves = 40'000;

    /// Probes `tablebase`, which may be null, and then the built-in one. Empty unless every move is covered.
    /// The game must not be over.
    static std::optional<RootProbe> of(const History& history, const Tablebase* tablebase);

    Result best() const { return best_; }
    Result result_of(const Move& move) const;

    /// Changes the options so that the search must choose a move with the best result.
    SearchOptions restricted(SearchOptions options) const;

    /// Replaces the search's estimates with the exact results.
    Analysis applied_to(Analysis analysis) const;

private:
    RootProbe() = default;

    std::vector<std::pair<Move, Result>> moves_;
    Result best_ = Result::Loss;
    bool draw_looms_ = false;
};

}  // namespace millstack::engine
