#include <algorithm>

#include "engine/lookup.hpp"
#include "millstack/support/random.hpp"

namespace millstack::engine {
namespace {

/// A tablebase says which moves win, but not which of them make progress, so the perfect player also
/// searches. It searches more nodes as the draw by quiet turns comes nearer.
constexpr std::uint64_t nodes_to_make_progress(int quiet_turns) {
    return std::uint64_t{400'000} * (1 + std::min(quiet_turns, History::quiet_turns_for_draw) / 10);
}

static_assert(nodes_to_make_progress(100'000) == 4'400'000, "without the draw rules, the turns have no end");

constexpr std::uint64_t nodes_to_set_traps = 100'000;

/// The value of a position in which the opponent is certain to go wrong.
constexpr Value sure_trap = 200;

/// A position that has been seen before brings no progress, and no new problem for the opponent.
constexpr Value repetition_penalty = 60;

/// A move that looks this much worse than the best is played half as often.
constexpr Value half_as_likely = 20;

/// The chance that an average player throws away the result in this position, times `sure_trap`. That player
/// is modelled as searching four plies, and choosing a move less often the worse it looks.
Value trap_worth(const History& history, const Tablebase& tablebase, const std::stop_token& stop) {
    const auto lookup = history.outcome() ? std::nullopt : Lookup::of(history, &tablebase);
    if (!lookup) return 0;
    const Plan glance{{.depth = 4, .nodes = 10'000, .all_moves = true}, Insight::Features};
    const std::vector<ScoredMove> replies = think(history, glance, stop).moves;
    int all = 0;
    int wrong = 0;
    for (const ScoredMove& reply : replies) {
        const Value behind = std::min(value_of(replies.front().score) - value_of(reply.score), 1000);
        const int weight =
            10'000 * half_as_likely * half_as_likely / (half_as_likely * half_as_likely + behind * behind);
        all += weight;
        if (lookup->result_of(reply.move) < lookup->best()) wrong += weight;
    }
    return sure_trap * wrong / all;
}

}  // namespace

Move perfect_move(const Tablebase* tablebase, const History& history, std::uint64_t seed,
                  const std::stop_token& stop) {
    const bool is_held = tablebase != nullptr && tablebase->probe(history.position());
    const auto lookup = is_held ? Lookup::of(history, tablebase) : std::nullopt;
    if (!lookup) throw Error("the perfect player has no sound solution that holds this position");
    const Result best = lookup->best();
    const auto bonus = [&](const Move& move) {
        History next = history;
        next.push(move);
        const Value stale = next.occurrences() > 1 && best != Result::Loss ? -repetition_penalty : 0;
        return stale +
               (best == Result::Win || stop.stop_requested() ? 0 : trap_worth(next, *tablebase, stop));
    };
    const std::uint64_t nodes =
        best == Result::Win ? nodes_to_make_progress(history.quiet_turns()) : nodes_to_set_traps;
    const Plan plan{.limits = {.nodes = nodes, .tablebase = tablebase},
                    .noise = 4,
                    .seed = scramble(seed) ^ scramble(history.position().key()),
                    .bonus = bonus};
    return think(history, plan, stop).moves.front().move;
}

}  // namespace millstack::engine
