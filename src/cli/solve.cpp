#include <iostream>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/progress.hpp"
#include "millstack/engine/solver.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

/// "16,004,631,797".
std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string first_move_text(const engine::Score& score) {
    if (score.kind == engine::Score::Kind::Draw) return "a draw";
    return concat(score.kind == engine::Score::Kind::Win ? 'X' : 'O', " wins in ", score.plies, " plies");
}

void print_text(const engine::Solution& solution) {
    std::cout << "Kaos with " << solution.pieces << " pieces each: "
              << (solution.winner ? concat(letter(*solution.winner), " wins in ", solution.plies, " plies")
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

std::optional<engine::Solution> solve_with_progress(int pieces) {
    const Interrupt interrupt;
    ProgressLine progress;
    auto last_logged = std::chrono::steady_clock::now();
    const auto report = [&](const engine::SolveProgress& state) {
        const std::string text = concat("Sweep ", state.plies, ": ", grouped(state.decided), " of ",
                                        grouped(state.positions), " positions decided");
        progress.show(text);
        // A log can't rewrite a line, so it gets one now and then.
        const auto now = std::chrono::steady_clock::now();
        if (ProgressLine::visible() || now - last_logged < std::chrono::seconds(5)) return;
        std::cerr << text << '\n';
        last_logged = now;
    };
    return engine::solve_kaos(pieces, report, interrupt.token());
}

}  // namespace

void solve(const Request& request) {
    const auto& variants = request.setup.variants;
    const int pieces =
        variants.empty() ? kaos::most_pieces : kaos::Position::start(variants.begin()->second).pieces();
    constexpr std::uint64_t megabyte = 1'000'000;
    std::cerr << "Solving Kaos with " << pieces << " pieces each needs "
              << grouped((engine::memory_to_solve(pieces) + megabyte - 1) / megabyte)
              << " MB of memory. Ctrl-C stops.\n";

    const auto solution = solve_with_progress(pieces);
    if (!solution) throw Error("interrupted before the game was solved");
    if (request.json) {
        std::cout << solution_json(*solution);
    } else {
        print_text(*solution);
    }
}

}  // namespace millstack::cli
