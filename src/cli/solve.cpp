#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/solver/kaos.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// "16,004,631,797".
std::string grouped(std::uint64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string megabytes(std::uint64_t bytes) {
    constexpr std::uint64_t megabyte = 1'000'000;
    return grouped((bytes + megabyte - 1) / megabyte) + " MB";
}

std::string first_move_text(const engine::Score& score) {
    if (score.kind == engine::Score::Kind::Draw) return "a draw";
    return fmt::format("{} wins in {} plies", score.kind == engine::Score::Kind::Win ? 'X' : 'O',
                       score.plies);
}

void print_text(const solver::KaosSolution& solution) {
    std::cout << "Kaos with " << solution.pieces << " pieces each: "
              << (solution.winner
                      ? fmt::format("{} wins in {} plies", letter(*solution.winner), solution.plies)
                      : "a draw")
              << "\n\n";
    int square = 0;
    for (const engine::Score& score : solution.first_moves)
        std::cout << "First move " << ++square << ": " << first_move_text(score) << '\n';
    std::cout << "\nPositions with X to move: " << grouped(solution.positions)
              << "\n  wins:   " << grouped(solution.wins) << "\n  losses: " << grouped(solution.losses)
              << "\n  draws:  " << grouped(solution.draws)
              << "\nLongest forced win: " << solution.longest_win_plies << " plies, from "
              << solution.longest_win.text() << "\nSolved in " << grouped(solution.elapsed.count())
              << " ms\n";
}

void print_text(const solver::MorrisJob& job, const solver::MorrisSolution& solution) {
    std::cout << controller::game_title(Position(morris::Position(*job.rules))) << ": "
              << (!solution.whole   ? fmt::format("the endings with at most {} pieces a side", job.pieces)
                  : solution.winner ? fmt::format("{} wins", letter(*solution.winner))
                                    : "a draw")
              << "\n\nPositions with all pieces placed, and how they end for the mover:\n";
    const auto print_row = [](const auto&... cells) {
        std::cout << fmt::format("{:>5}{:>7}{:>16}{:>16}{:>16}\n", cells...);
    };
    print_row("mover", "other", "wins", "draws", "losses");
    for (const solver::EndingCount& ending : solution.endings) {
        print_row(ending.mover, ending.other, grouped(ending.wins),
                  grouped(ending.positions - ending.wins - ending.losses), grouped(ending.losses));
    }
    std::cout << "\nSolved in " << grouped(solution.elapsed.count()) << " ms\n";
    if (solution.file)
        std::cout << "Kept in " << printable(solution.file->string()) << " ("
                  << megabytes(solution.file_bytes) << ")"
                  << (solution.whole ? "" : ", for these endings only") << '\n';
}

/// Calls `work` with a function that shows a line of progress, and with a token that Ctrl-C stops.
template <class Work>
auto with_progress(Work work) {
    const Interrupt interrupt;
    ProgressLine progress;
    auto last_logged = std::chrono::steady_clock::now();
    const auto show = [&](const std::string& text) {
        progress.show(text);
        // A log can't rewrite a line, so it gets one now and then.
        const auto now = std::chrono::steady_clock::now();
        if (ProgressLine::visible() || now - last_logged < std::chrono::seconds(5)) return;
        std::cerr << text << '\n';
        last_logged = now;
    };
    const auto solution = work(show, interrupt.token());
    if (!solution) throw Error("interrupted before the game was solved");
    return *solution;
}

int pieces_of(const Request& request, int fewest, int most) {
    const int pieces = request.solve_pieces ? parse_number<int>(*request.solve_pieces).value_or(0) : most;
    if (pieces >= fewest && pieces <= most) return pieces;
    throw UsageError(fmt::format("--pieces must be a whole number from {} to {}, not {}", fewest, most,
                                 in_quotes(request.solve_pieces.value_or(""))));
}

void solve_kaos(const Request& request) {
    if (!request.setup.variants.empty()) throw UsageError("--rules is an option of morris, not of kaos");
    if (request.keep) throw UsageError("--keep is an option of morris, not of kaos");
    const int pieces = pieces_of(request, kaos::fewest_pieces, kaos::most_pieces);
    std::cerr << "Solving Kaos with " << pieces << " pieces each needs "
              << megabytes(solver::memory_to_solve(pieces)) << " of memory. Ctrl-C stops.\n";
    const solver::KaosSolution solution = with_progress([&](const auto& show, const std::stop_token& stop) {
        const auto report = [&](const solver::KaosProgress& state) {
            show(fmt::format("Sweep {}: {} of {} positions decided", state.plies, grouped(state.decided),
                             grouped(state.positions)));
        };
        return solver::solve_kaos(pieces, report, stop);
    });
    if (request.json) {
        std::cout << solution_json(solution);
    } else {
        print_text(solution);
    }
}

void solve_morris(const Request& request) {
    const auto& variants = request.setup.variants;
    solver::MorrisJob job;
    if (!variants.empty()) job.rules = &morris::rules_named(variants.begin()->second);
    if (const auto solvable = morris::check_solvable(*job.rules, "solve"); !solvable)
        throw UsageError(solvable.error());
    job.pieces = pieces_of(request, morris::fewest_pieces, morris::nine_men);
    if (request.keep) job.keep_in = controller::solution_folder();
    const solver::SolveCost cost = solver::cost_of(job);
    std::cerr << "Solving Morris needs " << megabytes(cost.memory) << " of memory"
              << (request.keep ? fmt::format(", and keeping it up to {} of disk", megabytes(cost.disk)) : "")
              << ". Ctrl-C stops.\n";
    const solver::MorrisSolution solution = with_progress([&](const auto& show, const std::stop_token& stop) {
        const auto report = [&](const solver::MorrisProgress& state) {
            show(fmt::format("{}%: {}", static_cast<int>(state.done * 100), state.activity));
        };
        return solver::solve_morris(job, report, stop);
    });
    if (request.json) {
        std::cout << solution_json(job, solution);
    } else {
        print_text(job, solution);
    }
}

}  // namespace

void solve(const Request& request) {
    if (request.setup.game == &kaos::Position::game()) {
        solve_kaos(request);
    } else {
        solve_morris(request);
    }
}

}  // namespace millstack::cli
