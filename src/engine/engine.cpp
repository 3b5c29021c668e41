#include "millstack/engine/engine.hpp"

#include "engine/book.hpp"
#include "engine/games.hpp"
#include "engine/lookup.hpp"
#include "engine/morris/sides.hpp"
#include "engine/search.hpp"

namespace millstack::engine {
namespace {

Analysis search(const History& history, const Plan& plan, const std::stop_token& stop) {
    return with_node(history.position(), history.quiet_turns(),
                     [&](const auto& root) { return Search(root, Draws(history), plan, stop).run(); });
}

}  // namespace

Analysis think(const History& history, const Plan& plan, const std::stop_token& stop) {
    if (history.outcome()) return {};
    if (plan.insight != Insight::Learned || as_morris(history.position()) == nullptr)
        return search(history, plan, stop);
    const auto lookup = Lookup::of(history, plan.limits.tablebase);
    if (!lookup) {
        // Minimax favours leaves that the network overrates. The network's errors at the root are different
        // ones, so a blend of the two values goes wrong less often than either.
        Plan blended = plan;
        blended.first_impression = 25;
        return search(history, blended, stop);
    }
    Plan guided = lookup->guiding(plan);
    if (plan.progress)
        guided.progress = [&](const Analysis& so_far) { plan.progress(lookup->applied_to(so_far)); };
    return lookup->applied_to(search(history, guided, stop));
}

Analysis analyze(const History& history, const Limits& limits, const std::stop_token& stop,
                 const Progress& progress) {
    const auto corrected = [&](Analysis analysis) {
        if (!history.outcome()) correct_by_book(history, limits.all_moves, analysis);
        return analysis;
    };
    Plan plan{limits};
    if (progress) plan.progress = [&](const Analysis& so_far) { progress(corrected(so_far)); };
    return corrected(think(history, plan, stop));
}

ScoredMove hint(const History& history, const Tablebase* tablebase, const std::stop_token& stop) {
    if (const std::vector<ScoredMove> known = book_moves(history); !known.empty()) return known.front();
    const std::uint64_t nodes = Lookup::of(history, tablebase) ? Lookup::nodes_to_choose : 1'000'000;
    return analyze(history, {.nodes = nodes, .tablebase = tablebase}, stop).moves.front();
}

}  // namespace millstack::engine
