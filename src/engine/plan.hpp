#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/budget.hpp"
#include "engine/value.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// Everything that can be asked of a search. The public calls are each one plan.
struct Plan {
    Limits limits;
    bool material_only = false;  ///< Judge positions as a beginner does.
    Value whim = 0;              ///< Each move is liked better than it deserves by up to this much,
    std::uint64_t seed = 0;      ///< as this decides.
    std::optional<Move> also;    ///< A move to score even if it is not the best.
    Clock clock = wall_clock;
};

Analysis think(const History& history, const Plan& plan, const std::stop_token& stop);

}  // namespace millstack::engine
