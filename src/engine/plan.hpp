#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "engine/budget.hpp"
#include "engine/value.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// Everything that can be asked of a search. The public calls are each one plan.
struct Plan {
    Limits limits;
    bool material_only = false;  ///< Count pieces instead of using the whole evaluation.
    Value noise = 0;             ///< Each root move gets a random bonus of up to this much.
    std::uint64_t seed = 0;      ///< For the noise.
    std::optional<Move> also;    ///< A move to score even if it is not the best.
    TimeSource clock = wall_clock;
    std::function<Value(const Move&)> bonus;  ///< If set, added to each root move's noise.
    Progress progress;                        ///< If set, told of each depth.
};

Analysis think(const History& history, const Plan& plan, const std::stop_token& stop);

}  // namespace millstack::engine
