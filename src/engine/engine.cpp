#include "millstack/engine/engine.hpp"

#include "engine/games.hpp"
#include "engine/search/book.hpp"
#include "engine/search/root_probe.hpp"
#include "engine/search/search.hpp"

namespace millstack::engine {
namespace {

Analysis search(const History& history, const SearchOptions& options, const std::stop_token& stop) {
    return with_node(history.position(), history.quiet_turns(),
                     [&](const auto& root) { return Search(root, DrawRules(history), options, stop).run(); });
}

}  // namespace

Analysis think(const History& history, const SearchOptions& options, const std::stop_token& stop) {
    if (history.outcome()) return {};
    if (options.evaluator != Evaluator::Network || history.position().get_if<morris::Position>() == nullptr)
        return search(history, options, stop);
    const auto probe = RootProbe::of(history, options.limits.tablebase);
    if (!probe) {
        // Minimax favours leaves that the network overrates. The network's errors at the root are different
        // ones, so a blend of the two values goes wrong less often than either.
        SearchOptions blended = options;
        blended.static_percent = 25;
        return search(history, blended, stop);
    }
    SearchOptions guided = probe->restricted(options);
    if (options.progress)
        guided.progress = [&](const Analysis& so_far) { options.progress(probe->applied_to(so_far)); };
    return probe->applied_to(search(history, guided, stop));
}

Analysis analyze(const History& history, const Limits& limits, const std::stop_token& stop,
                 const Progress& progress) {
    const auto corrected = [&](Analysis analysis) {
        if (!history.outcome()) correct_by_book(history, limits.all_moves, analysis);
        return analysis;
    };
    SearchOptions options{limits};
    if (progress) options.progress = [&](const Analysis& so_far) { progress(corrected(so_far)); };
    return corrected(think(history, options, stop));
}

ScoredMove hint(const History& history, const Tablebase* tablebase, const std::stop_token& stop) {
    if (const std::vector<ScoredMove> known = book_moves(history); !known.empty()) return known.front();
    const std::uint64_t nodes =
        RootProbe::of(history, tablebase) ? RootProbe::nodes_to_rank_moves : 1'000'000;
    return analyze(history, {.nodes = nodes, .tablebase = tablebase}, stop).moves.front();
}

}  // namespace millstack::engine
