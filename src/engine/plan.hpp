#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "engine/budget.hpp"
#include "engine/node.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// All the settings of a search. Each public function of the engine fills these in.
struct Plan {
    Limits limits;
    Insight insight = Insight::Learned;
    Value noise = 0;           ///< Each root move gets a random bonus of up to this much.
    std::uint64_t seed = 0;    ///< For the noise.
    std::optional<Move> also;  ///< A move to score even if it is not the best.
    TimeSource clock = wall_clock;
    std::function<Value(const Move&)> bonus;  ///< If set, its result is added to each root move's noise.
    std::vector<Move> only;                   ///< If not empty, only these root moves are searched.
    Progress progress;                        ///< If set, it is called after each depth.

    /// This percentage of each root move's static evaluation is added to its searched value.
    int first_impression = 0;
};

/// Searches the current position. With Evaluator::Network, it first tries a RootProbe.
Analysis think(const History& history, const Plan& plan, const std::stop_token& stop);

}  // namespace millstack::engine
