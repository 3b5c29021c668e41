#include "millstack/engine/engine.hpp"

#include "engine/book.hpp"
#include "engine/games.hpp"
#include "engine/search.hpp"

namespace millstack::engine {

Analysis think(const History& history, const Plan& plan, const std::stop_token& stop) {
    if (history.outcome()) return {};
    return with_node(history.position(), history.quiet_turns(),
                     [&](const auto& root) { return Search(root, Draws(history), plan, stop).run(); });
}

Analysis analyze(const History& history, const Limits& limits, const std::stop_token& stop) {
    return analyze_with_progress(history, limits, {}, stop);
}

Analysis analyze_with_progress(const History& history, const Limits& limits, const Progress& progress,
                               const std::stop_token& stop) {
    const auto corrected = [&](Analysis analysis) {
        if (!history.outcome()) correct_by_book(history, limits.all_moves, analysis);
        return analysis;
    };
    Plan plan{limits};
    if (progress) plan.progress = [&](const Analysis& so_far) { progress(corrected(so_far)); };
    return corrected(think(history, plan, stop));
}

ScoredMove hint(const History& history, const std::stop_token& stop) {
    const std::vector<ScoredMove> known = book_moves(history);
    return known.empty() ? analyze(history, {.nodes = 1'000'000}, stop).moves.front() : known.front();
}

}  // namespace millstack::engine
