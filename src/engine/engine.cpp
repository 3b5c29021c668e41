#include "millstack/engine/engine.hpp"

#include <algorithm>

#include "engine/games.hpp"
#include "engine/search/book.hpp"
#include "engine/search/root_probe.hpp"
#include "engine/search/search.hpp"
#include "millstack/engine/knowledge.hpp"

namespace millstack::engine {
namespace {

Analysis search(const History& history, const SearchOptions& options, const std::stop_token& stop) {
    return with_node(history.position(), history.quiet_turns(),
                     [&](const auto& root) { return Search(root, DrawRules(history), options, stop).run(); });
}

}  // namespace

Analysis think(const History& history, const SearchOptions& options, const std::stop_token& stop) {
    if (history.outcome()) return {};
    const auto probe = options.evaluator == Evaluator::Network
                           ? RootProbe::of(history, options.limits.tablebase)
                           : std::nullopt;
    if (!probe) return search(history, options, stop);
    SearchOptions guided = probe->restricted(options);
    if (options.progress)
        guided.progress = [&](const Analysis& so_far) { options.progress(probe->applied_to(so_far)); };
    return probe->applied_to(search(history, guided, stop));
}

std::uint64_t comparable_nodes(const Position& position, std::uint64_t nodes) {
    constexpr std::uint64_t speed_without_network = 8;
    const bool has_network = with_node(position, 0, [](const auto& node) { return node.has_network(); });
    return has_network ? nodes : speed_without_network * nodes;
}

bool is_root_looked_up(const History& history, const Tablebase* tablebase) {
    return !book_moves(history).empty() || RootProbe::of(history, tablebase);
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

ScoredMove hint(const History& history, Knowledge& knowledge, const Tablebase* tablebase,
                const std::stop_token& stop, std::span<const Move> among) {
    const std::uint64_t nodes = is_root_looked_up(history, tablebase)
                                    ? RootProbe::nodes_to_rank_moves
                                    : comparable_nodes(history.position(), 600'000);
    const auto search_and_learn = [&](bool all_moves) {
        const Analysis analysis =
            analyze(history, {.nodes = nodes, .all_moves = all_moves, .tablebase = tablebase}, stop);
        knowledge.learn(history, analysis);
        return analysis.moves.front().score;
    };
    const auto known_moves = [&] { return knowledge.assessment_of(history).value().moves; };
    const Score expected = search_and_learn(!among.empty());
    // What is known of later positions may refute the search's choice. The other moves then need scores too.
    if (among.empty() && value_of(known_moves().front().score) < value_of(expected)) search_and_learn(true);
    const std::vector<ScoredMove> moves = known_moves();
    return among.empty() ? moves.front() : *std::ranges::find_first_of(moves, among, {}, &ScoredMove::move);
}

}  // namespace millstack::engine
