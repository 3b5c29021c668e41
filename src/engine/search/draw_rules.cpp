#include "engine/search/draw_rules.hpp"

#include "engine/games.hpp"

namespace millstack::engine {

DrawRules::DrawRules(const History& history) : apply_(history.draws()) {
    if (!apply_) return;
    const int reversible = with_node(history.position(), history.quiet_turns(),
                                     [](const auto& node) { return node.reversible_turns(); });
    std::vector<std::uint64_t> keys;
    for (const Position& position : history.positions().last(std::min(reversible, history.length()) + 1))
        keys.push_back(with_node(position, 0, [](const auto& node) { return node.key(); }));
    std::ranges::sort(keys);
    static_assert(History::occurrences_for_draw == 3);
    for (std::size_t index = 1; index < keys.size(); ++index) {
        if (keys[index] == keys[index - 1]) seen_twice_.push_back(keys[index]);
    }
}

}  // namespace millstack::engine
