// The commands that look at one position: analyze, perft and bench.
#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/setup.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/engine/bench.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

void print_text(const records::Record& record, const engine::Analysis& analysis) {
    const Game& game = record.history.game();
    std::cout << "Position: " << record.history.position().text() << '\n';
    if (const auto outcome = record.outcome()) {
        std::cout << controller::result_text(*outcome) << '\n';
        return;
    }
    const engine::ScoredMove& best = analysis.moves.front();
    std::cout << "Best: " << move_text(game, best.move) << ' ' << engine::describe(best.score) << '\n'
              << "Line: " << moves_text(game, best.line) << '\n';
    for (const engine::ScoredMove& other : std::span(analysis.moves).subspan(1)) {
        std::cout << "Also: " << move_text(game, other.move) << ' ' << engine::describe(other.score) << '\n';
    }
    std::cout << controller::solution_caveat(record.history, best.score);
    std::cout << "Depth " << analysis.depth << ", " << analysis.nodes << " nodes, "
              << analysis.elapsed.count() << " ms\n";
}

}  // namespace

void analyze(const Request& request) {
    const records::Record record = reading_from(request.setup, true).record;
    engine::Limits limits = request.limits;
    const Position& position = record.history.position();
    const controller::StoredSolution solution(position);
    limits.tablebase = &solution;
    if (!limits.time && !limits.depth && !limits.nodes)
        limits.time = std::chrono::milliseconds(solution.probe(position) ? 40 : 1000);

    const Interrupt interrupt;
    const auto analysis =
        record.outcome() ? engine::Analysis()
                         : controller::analyze_turn(record.history, record.turn(), limits, interrupt.token());
    if (const auto status = solution.status(); !status) warn(status.error().what());
    if (request.json) {
        std::cout << analysis_json(record, analysis);
    } else {
        print_text(record, analysis);
    }
}

void count_moves(const Request& request) {
    Setup setup = request.setup;
    setup.draws = false;
    const records::Record record = reading_from(setup).record;
    if (record.capture_due) throw UsageError("perft counts whole moves, and here a capture is still due");
    std::cout << perft(record.history.position(), request.perft_depth) << '\n';
}

void bench(const Request& /*request*/) {
    const auto print_row = [](const auto&... cells) {
        std::cout << fmt::format("{:30}{:10}{:>10}{:>10}{:>10}{:>10}", cells...) << std::endl;
    };
    print_row("position", "best", "depth", "nodes", "ms", "nodes/s");
    for (const engine::BenchRow& row : engine::bench()) {
        print_row(row.name, row.best, row.depth, row.nodes, row.elapsed.count(), row.nodes_per_second());
    }
}

}  // namespace millstack::cli
