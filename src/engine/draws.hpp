#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/node.hpp"
#include "millstack/rules/history.hpp"

namespace millstack::engine {

/// The draw rules as they stand after the game so far. Nothing here depends on the line that a search took,
/// except through the node's own count of quiet turns.
class Draws {
public:
    /// No draw rules.
    Draws() = default;
    explicit Draws(const History& history);

    /// Whether arriving at this node ends the game, unless it is lost.
    template <SearchNode Node>
    bool ends_at(const Node& node) const {
        return reaches_limit(node, 0) ||
               (!seen_twice_.empty() && std::ranges::binary_search(seen_twice_, node.key()));
    }

    /// Whether so many more quiet turns would be a draw.
    template <SearchNode Node>
    bool reaches_limit(const Node& node, int plies) const {
        return apply_ && node.quiet_turns() + plies >= History::quiet_turns_for_draw;
    }

    /// Whether the past can make a position worth less than it is on its own.
    bool has_repetitions() const { return !seen_twice_.empty(); }

private:
    bool apply_ = false;
    std::vector<std::uint64_t> seen_twice_;
};

}  // namespace millstack::engine
