#include "millstack/controller/players/thinking.hpp"

#include <algorithm>
#include <utility>

#include "controller/text/reasons.hpp"
#include "millstack/controller/players/stored_solution.hpp"

namespace millstack::controller {
namespace {

/// The best move for the side to move, keeping to one that it has begun. The tablebase may be null.
engine::ScoredMove best_move(const History& history, const Turn& turn, engine::Knowledge& knowledge,
                             const engine::Tablebase* tablebase, const std::stop_token& stop) {
    if (turn.step() != Step::Take) return engine::hint(history, knowledge, tablebase, stop);
    return engine::hint(history, knowledge, tablebase, stop, turn.candidates());
}

/// The same from no knowledge, so that a seed gives the same game whatever has been studied.
engine::ScoredMove best_move(const History& history, const Turn& turn, const engine::Tablebase* tablebase,
                             const std::stop_token& stop) {
    engine::Knowledge none;
    return best_move(history, turn, none, tablebase, stop);
}

/// Only the perfect player reads the solution, so that a seed gives the same game on every machine.
std::unique_ptr<StoredSolution> solution_for(std::optional<Level> level, const Position& position) {
    return level && level->is_perfect() ? std::make_unique<StoredSolution>(position) : nullptr;
}

Move computer_move(const History& history, const Turn& turn, Level level, std::uint64_t seed,
                   const std::stop_token& stop) {
    const auto solution = solution_for(level, history.position());
    if (solution) solution->require(history.position());
    // A loaded game may have stopped before the capture.
    if (turn.step() == Step::Take) return best_move(history, turn, solution.get(), stop).move;
    if (!solution) return engine::choose_move(history, level, seed, stop);
    try {
        return engine::perfect_move(solution.get(), history, seed, stop);
    } catch (const Error&) {
        require_success(solution->status());  // A damaged file is the more exact cause.
        throw;
    }
}

}  // namespace

void keep_to(const Turn& turn, std::vector<engine::ScoredMove>& moves) {
    std::erase_if(moves, [&](const engine::ScoredMove& scored) {
        return std::ranges::count(turn.candidates(), scored.move) == 0;
    });
}

engine::Analysis analyze_turn(const History& history, const Turn& turn, engine::Limits limits,
                              const std::stop_token& stop) {
    if (!turn.begun()) return engine::analyze(history, limits, stop);
    const bool all_wanted = std::exchange(limits.all_moves, true);
    engine::Analysis analysis = engine::analyze(history, limits, stop);
    keep_to(turn, analysis.moves);
    if (!all_wanted) analysis.moves.resize(1);
    return analysis;
}

Task<Move> think(const Match& match, Waker waker) {
    const records::Record& record = match.record();
    const Level level = record.players[match.to_move()].level.value();
    return {[history = record.history, level, turn = match.turn(), seed = record.seed.value()](
                const std::stop_token& stop) { return computer_move(history, turn, level, seed, stop); },
            std::move(waker)};
}

Task<Hint> find_hint(const Match& match, engine::Knowledge& knowledge, Waker waker) {
    return {[history = match.history(), turn = match.turn(), &knowledge](const std::stop_token& stop) {
                const StoredSolution solution(history.position());
                Hint hint = hint_for(history.position(), best_move(history, turn, knowledge, &solution, stop),
                                     turn.step());
                hint.solution_status = solution.status();
                return hint;
            },
            std::move(waker)};
}

Task<bool> judge_whether_ahead(const Match& match, Side side, Waker waker) {
    // Scores are the mover's.
    const auto ahead = side == match.to_move() ? engine::Standing::Ahead : engine::Standing::Behind;
    return {
        [history = match.history(), turn = match.turn(), level = match.record().players[side].level,
         ahead](const std::stop_token& stop) {
            return engine::standing_of(
                       best_move(history, turn, solution_for(level, history.position()).get(), stop).score) ==
                   ahead;
        },
        std::move(waker)};
}

}  // namespace millstack::controller
