#include "engine/search/root_probe.hpp"

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/node.hpp"
#include "engine/search/draw_rules.hpp"

namespace millstack::engine {
namespace {

/// Outweighs any difference between estimates.
constexpr Value result_bonus = 2'000;

/// After this many quiet turns, a win may be cut short by the draw at 100. A win seldom needs more than 80 in
/// a row.
constexpr int quiet_turns_for_warning = 20;

std::optional<Result> probe_tablebases(const Position& position, const Tablebase* tablebase) {
    if (const auto result = tablebase != nullptr ? tablebase->probe(position) : std::nullopt) return result;
    const morris::Position* own = position.get_if<morris::Position>();
    if (own == nullptr) return std::nullopt;
    const MorrisView view = node_of(*own).view();
    return BuiltinTablebase::covers(view) ? std::optional(builtin_tablebase(own->rules()).result_of(view))
                                          : std::nullopt;
}

}  // namespace

std::optional<RootProbe> RootProbe::of(const History& history, const Tablebase* tablebase) {
    if (history.position().get_if<morris::Position>() == nullptr) return std::nullopt;
    RootProbe probe;
    History line = history;
    for (const Move& move : history.position().moves()) {
        line.push(move);
        const auto outcome = line.outcome();
        const auto next = !outcome          ? probe_tablebases(line.position(), tablebase)
                          : outcome->winner ? Result::Loss
                                            : Result::Draw;
        line.pop();
        if (!next) return std::nullopt;
        probe.moves_.emplace_back(move, -*next);
        probe.best_ = std::max(probe.best_, -*next);
    }
    probe.draw_looms_ = history.draws() && (history.quiet_turns() >= quiet_turns_for_warning ||
                                            DrawRules(history).has_repetitions());
    return probe;
}

Result RootProbe::result_of(const Move& move) const {
    return std::ranges::find(moves_, move, &std::pair<Move, Result>::first)->second;
}

SearchOptions RootProbe::restricted(SearchOptions options) const {
    for (const auto& [move, result] : moves_) {
        if (result == best_ || options.limits.all_moves || options.also_score == move)
            options.only_moves.push_back(move);
    }
    options.bonus = [this, bonus = options.bonus](const Move& move) {
        return static_cast<int>(result_of(move)) * result_bonus + (bonus ? bonus(move) : 0);
    };
    return options;
}

Analysis RootProbe::applied_to(Analysis analysis) const {
    using enum Score::Kind;
    for (ScoredMove& scored : analysis.moves) {
        // Keep a result that the search has proven: it has a length, and obeys the draw rules.
        if (scored.score.kind != Estimate) continue;
        const Result result = result_of(scored.move);
        scored.score.kind = result == Result::Win ? Win : result == Result::Loss ? Loss : Draw;
        scored.score.plies = result == Result::Win    ? looked_up_plies
                             : result == Result::Loss ? looked_up_plies + 1
                                                      : 0;
        scored.score.looked_up = true;
        scored.score.draw_looms = draw_looms_ && result != Result::Draw;
    }
    return analysis;
}

}  // namespace millstack::engine
