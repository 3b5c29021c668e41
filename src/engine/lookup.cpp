#include "engine/lookup.hpp"

#include "engine/draws.hpp"
#include "engine/morris/node.hpp"
#include "engine/morris/small_tables.hpp"

namespace millstack::engine {
namespace {

/// Outweighs any difference between estimates.
constexpr Value result_bonus = 2'000;

/// After this many quiet turns, a win may be cut short by the draw at 100. A win seldom needs more than 80 in
/// a row.
constexpr int quiet_turns_that_loom = 20;

/// The length that is reported for a win from a tablebase. It is far above the longest real win.
constexpr int longest_win = 999;

std::optional<Result> result_in_tables(const Position& position, const Tablebase* tablebase) {
    if (const auto result = tablebase != nullptr ? tablebase->probe(position) : std::nullopt) return result;
    const morris::Position* own = as_morris(position);
    if (own == nullptr) return std::nullopt;
    const MorrisView view = node_of(*own).view();
    return SmallTables::covers(view) ? std::optional(small_tables(own->rules()).result_of(view))
                                     : std::nullopt;
}

}  // namespace

std::optional<Lookup> Lookup::of(const History& history, const Tablebase* tablebase) {
    if (as_morris(history.position()) == nullptr) return std::nullopt;
    Lookup lookup;
    History line = history;
    for (const Move& move : history.position().moves()) {
        line.push(move);
        const auto outcome = line.outcome();
        const auto next = !outcome          ? result_in_tables(line.position(), tablebase)
                          : outcome->winner ? Result::Loss
                                            : Result::Draw;
        line.pop();
        if (!next) return std::nullopt;
        lookup.moves_.emplace_back(move, -*next);
        lookup.best_ = std::max(lookup.best_, -*next);
    }
    lookup.draw_looms_ = history.draws() &&
                         (history.quiet_turns() >= quiet_turns_that_loom || Draws(history).has_repetitions());
    return lookup;
}

Result Lookup::result_of(const Move& move) const {
    return std::ranges::find(moves_, move, &std::pair<Move, Result>::first)->second;
}

Plan Lookup::guiding(Plan plan) const {
    for (const auto& [move, result] : moves_) {
        if (result == best_ || plan.limits.all_moves || plan.also == move) plan.only.push_back(move);
    }
    plan.bonus = [this, bonus = plan.bonus](const Move& move) {
        return static_cast<int>(result_of(move)) * result_bonus + (bonus ? bonus(move) : 0);
    };
    return plan;
}

Analysis Lookup::applied_to(Analysis analysis) const {
    using enum Score::Kind;
    for (ScoredMove& scored : analysis.moves) {
        // Keep a result that the search has proven: it has a length, and obeys the draw rules.
        if (scored.score.kind != Estimate) continue;
        const Result result = result_of(scored.move);
        scored.score.kind = result == Result::Win ? Win : result == Result::Loss ? Loss : Draw;
        scored.score.plies = result == Result::Win    ? longest_win
                             : result == Result::Loss ? longest_win + 1
                                                      : 0;
        scored.score.looked_up = true;
        scored.score.draw_looms = draw_looms_ && result != Result::Draw;
    }
    return analysis;
}

}  // namespace millstack::engine
