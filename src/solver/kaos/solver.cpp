#include "millstack/solver/kaos.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "solver/kaos/tables.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

void check_pieces(int pieces) {
    if (pieces >= kaos::fewest_pieces && pieces <= kaos::most_pieces) return;
    throw Error(
        fmt::format("pieces must be from {} to {}, not {}", kaos::fewest_pieces, kaos::most_pieces, pieces));
}

/// Call this after each sweep. It records the results of the start and of the first moves, once they are
/// decided.
void watch_opening(const solver::Tables& tables, KaosSolution& solution) {
    const kaos::Position start(solution.pieces);
    for (const Side side : both_sides) {
        if (!solution.winner && tables.is_won_by(side, start)) {
            solution.winner = side;
            solution.plies = tables.plies();
        }
        for (const Move& move : start.moves()) {
            Score& score = solution.first_moves[index_of(move.to)];
            if (score.kind != Score::Kind::Draw || !tables.is_won_by(side, start.after(move))) continue;
            score = {side == Side::X ? Score::Kind::Win : Score::Kind::Loss, 0, tables.plies() + 1, true};
        }
    }
}

}  // namespace

std::uint64_t memory_to_solve(int pieces) {
    check_pieces(pieces);
    return solver::Tables::bytes_needed(pieces);
}

std::optional<KaosSolution> solve_kaos(int pieces, const std::function<void(const KaosProgress&)>& report,
                                       const std::stop_token& stop) {
    return solve(pieces, {}, report, stop);
}

std::optional<KaosSolution> solve(int pieces, const Tables::Listener& listener,
                                  const std::function<void(const KaosProgress&)>& report,
                                  const std::stop_token& stop) try {
    check_pieces(pieces);
    const auto started = std::chrono::steady_clock::now();
    KaosSolution solution{.pieces = pieces};
    solution.first_moves.fill({.kind = Score::Kind::Draw});
    Tables tables(pieces, listener);
    while (tables.sweep(report, stop)) watch_opening(tables, solution);
    if (stop.stop_requested()) return std::nullopt;

    solution.positions = tables.positions();
    solution.wins = tables.wins();
    solution.losses = tables.losses();
    solution.draws = solution.positions - solution.wins - solution.losses;
    solution.longest_win_plies = tables.longest_win_plies();
    solution.longest_win = tables.longest_win();
    solution.elapsed =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
    return solution;
} catch (const std::bad_alloc&) {
    throw Error("the system ran out of memory while solving");
}

}  // namespace millstack::solver
