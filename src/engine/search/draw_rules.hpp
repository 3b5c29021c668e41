#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/search/node.hpp"
#include "millstack/rules/history.hpp"

namespace millstack::engine {

/// Applies the draw rules during a search, given the game that led to its root. Repetitions within the
/// searched line are left to the search.
class DrawRules {
public:
    /// No draw rules.
    DrawRules() = default;
    explicit DrawRules(const History& history);

    /// Whether reaching this node draws the game. A loss takes precedence, so check lost() first.
    template <SearchNode Node>
    bool ends_at(const Node& node) const {
        return reaches_limit(node, 0) ||
               (!seen_twice_.empty() && std::ranges::binary_search(seen_twice_, node.key()));
    }

    /// Whether `plies` more quiet turns would draw the game.
    template <SearchNode Node>
    bool reaches_limit(const Node& node, int plies) const {
        return apply_ && node.quiet_turns() + plies >= History::quiet_turns_for_draw;
    }

    /// Whether any position has occurred twice, so that reaching it again is a draw.
    bool has_repetitions() const { return !seen_twice_.empty(); }

private:
    bool apply_ = false;
    std::vector<std::uint64_t> seen_twice_;  ///< Node keys, sorted.
};

}  // namespace millstack::engine
