#include "tools/morris_holds.hpp"

#include <algorithm>
#include <array>

#include "millstack/engine/engine.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

constexpr std::size_t puzzles_per_grade = 3;  // For each of the rules.

/// The most moves that the opponent needs after a wrong move, in a puzzle of each grade.
constexpr std::array longest_of_grade{3, 4, 5};

struct Hold {
    Position position;
    Move solution;
    int moves;
    int interest;
};

/// The position as a puzzle, if only one move draws and every other loses soon enough for the puzzle to show
/// how.
std::optional<Hold> hold_in(const Position& position, const Tablebase& truth) {
    const std::vector<Move> moves = position.moves();
    const auto holds = [&](const Move& move) { return truth.probe(position.after(move)) != Result::Win; };
    if (moves.size() < 5 || truth.probe(position) != Result::Draw || std::ranges::count_if(moves, holds) != 1)
        return std::nullopt;
    Hold hold{position, *std::ranges::find_if(moves, holds), 1, 0};
    if (hold.solution.take) return std::nullopt;  // A capture is the first thing that anyone tries.
    for (const Move& move : moves) {
        while (move != hold.solution && winning_moves(position.after(move), hold.moves).empty()) {
            if (++hold.moves > longest_of_grade.back()) return std::nullopt;
        }
    }
    // A puzzle is more interesting if level 3 often misses it, and if the board is full.
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        hold.interest += choose_move(History(position, false), {3}, seed) != hold.solution ? 1 : 0;
    hold.interest +=
        morris::point_count - static_cast<int>(std::ranges::count(position.board_state().stacks, Stack()));
    return hold;
}

/// Takes at most one puzzle from each game, so that no two are alike. The most interesting are first.
std::vector<Hold> holds_in_games(const SolvedRules& rules, int games) {
    std::vector<Hold> found;
    Random random(1);
    for (; games > 0; --games) {
        History history(rules.start, true);
        std::optional<Hold> hold;
        while (!hold && !history.outcome()) {
            hold = hold_in(history.position(), *rules.truth);
            history.push(choose_move(history, {2 + random.below(2)}, random.next()));
        }
        if (hold && hold->moves > 1) found.push_back(*hold);
    }
    std::ranges::stable_sort(found, std::greater(), &Hold::interest);
    return found;
}

}  // namespace

std::string holding_puzzles(std::span<const SolvedRules> all_rules, int games) {
    std::array<std::string, longest_of_grade.size()> by_grade;
    for (const SolvedRules& rules : all_rules) {
        std::array<std::size_t, longest_of_grade.size()> counts{};
        for (const Hold& hold : holds_in_games(rules, games)) {
            const auto grade =
                std::ranges::lower_bound(longest_of_grade, hold.moves) - longest_of_grade.begin();
            if (++counts[grade] > puzzles_per_grade) continue;
            by_grade[grade] += fmt::format("{} | {} | {} | {} | {}\n", name_of(static_cast<Grade>(grade)),
                                           hold.moves, move_text(rules.start.game(), hold.solution),
                                           rules.start.variant(), hold.position.text());
        }
    }
    return "# grade | the opponent's moves after a wrong one | solution | variant | position\n" +
           join(by_grade, "");
}

}  // namespace millstack::tools
