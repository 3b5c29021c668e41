#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "engine/budget.hpp"
#include "engine/node.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// Everything that can be asked of a search. The public calls are each one plan.
struct Plan {
    Limits limits;
    Insight insight = Insight::Learned;
    Value noise = 0;           ///< Each root move gets a random bonus of up to this much.
    std::uint64_t seed = 0;    ///< For the noise.
    std::optional<Move> also;  ///< A move to score even if it is not the best.
    TimeSource clock = wall_clock;
    std::function<Value(const Move&)> bonus;  ///< If set, added to each root move's noise.
    std::vector<Move> only;                   ///< If not empty, the other moves are left out.
    Progress progress;                        ///< If set, told of each depth.

    /// So many percent of each root move's static evaluation are added to what the search finds.
    int first_impression = 0;
};

/// With the learned insight, it first looks the moves up: see Lookup.
Analysis think(const History& history, const Plan& plan, const std::stop_token& stop);

}  // namespace millstack::engine
