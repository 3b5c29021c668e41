#include "engine/search/draw_rules.hpp"

#include <unordered_map>

#include "engine/games.hpp"

namespace millstack::engine {

DrawRules::DrawRules(const History& history) : apply_(history.draws()) {
    if (!apply_) return;
    std::unordered_map<std::uint64_t, int> occurrences;
    const int reversible = with_node(history.position(), history.quiet_turns(),
                                     [](const auto& node) { return node.reversible_turns(); });
    for (const Position& position : history.positions().last(std::min(reversible, history.length()) + 1)) {
        if (++occurrences[position.key()] != History::occurrences_for_draw - 1) continue;
        seen_twice_.push_back(with_node(position, 0, [](const auto& node) { return node.key(); }));
    }
    std::ranges::sort(seen_twice_);
}

}  // namespace millstack::engine
