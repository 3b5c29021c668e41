#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "engine/search/budget.hpp"
#include "engine/search/node.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// All the settings of a search. Each public function of the engine fills these in.
struct SearchOptions {
    Limits limits;
    Evaluator evaluator = Evaluator::Network;
    Value noise = 0;                 ///< Each root move gets a random bonus of up to this much.
    std::uint64_t seed = 0;          ///< For the noise.
    std::optional<Move> also_score;  ///< A move to score even if it is not the best.
    TimeSource clock = wall_clock;
    std::function<Value(const Move&)> bonus;  ///< If set, its result is added to each root move's noise.
    std::vector<Move> only_moves;             ///< If not empty, only these root moves are searched.
    Progress progress;                        ///< If set, it is called after each depth.
};

/// Searches the current position. With Evaluator::Network, it first tries a RootProbe.
Analysis think(const History& history, const SearchOptions& options, const std::stop_token& stop);

/// A budget that takes about as long in this position as `nodes` take with a network.
std::uint64_t comparable_nodes(const Position& position, std::uint64_t nodes);

/// Whether the opening book or a tablebase knows the best move's result. `tablebase` may be null.
bool is_root_looked_up(const History& history, const Tablebase* tablebase);

}  // namespace millstack::engine
