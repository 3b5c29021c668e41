// Finds "win in N" puzzles in games between weak levels, and keeps the most striking of each length.
#include <algorithm>
#include <map>

#include "millstack/engine/engine.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

constexpr int puzzles_per_length = 8;

/// For wins in 2, 3 and so on.
constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Medium, Grade::Hard, Grade::Hard};

struct FoundPuzzle {
    Position position;
    Move solution;
    int interest;
};

/// Rates a puzzle. Long chains of events count, especially in the first move, and so does a full board.
int interest_of(Position position, Move move, int moves) {
    const std::vector<Stack> stacks = position.board_state().stacks;
    int interest = 2 * static_cast<int>(position.events(move).size()) -
                   static_cast<int>(std::ranges::count(stacks, Stack()));
    if (move.take) interest -= 8;  // A capture is the first thing that anyone tries.
    for (int left = moves - 1; left > 0; --left) {
        position = position.after(move);
        position = position.after(stubborn_reply(position, left));
        const std::vector<Move> winning = winning_moves(position, left);
        move = winning.front();
        interest += static_cast<int>(position.events(move).size()) / 2 + (winning.size() == 1 ? 3 : 0);
    }
    return interest;
}

/// The position as a puzzle, with its length in moves, if a search finds a short win that only one move
/// gives.
std::optional<std::pair<int, FoundPuzzle>> puzzle_in(const Position& position) {
    const Score score = analyze(History(position, false), {.nodes = 40'000}).moves.front().score;
    const int moves = (score.plies + 1) / 2;
    if (score.kind != Score::Kind::Win || !score.exact_length || moves < 2 || moves - 2 >= std::ssize(grades))
        return std::nullopt;
    const std::vector<Move> winning = winning_moves(position, moves);
    if (winning.size() != 1 || position.moves().size() < 5) return std::nullopt;
    return std::pair(moves,
                     FoundPuzzle{position, winning.front(), interest_of(position, winning.front(), moves)});
}

void make(Arguments arguments) {
    const Game& game = game_named(arguments[0]);
    // There are puzzles for the usual variant, and for any other that has a perfect player.
    std::vector<std::string_view> variants(game.variant.choices.begin(), game.variant.choices.end());
    std::erase_if(variants, [&](std::string_view variant) {
        return variant != game.variant.usual &&
               !Position::start(game, variant).variant_facts().has_perfect_player;
    });

    std::map<std::pair<int, std::string_view>, std::vector<FoundPuzzle>> puzzles_by_kind;
    Random random(1);
    for (int games = positive_number(arguments[1]); games > 0; --games) {
        const std::string_view variant = random.pick(variants);
        History history(Position::start(game, variant), true);
        const Level level{2 + random.below(2)};
        while (!history.outcome()) history.push(choose_move(history, level, random.next()));
        // One puzzle a game, so that none is the end of another.
        for (int back = std::min(3 + random.below(11), history.length()); back >= 3; --back) {
            const auto found = puzzle_in(history.positions()[history.length() - back]);
            if (!found) continue;
            puzzles_by_kind[{found->first, variant}].push_back(found->second);
            break;
        }
    }

    std::string text = "# grade | moves | solution | variant | position\n";
    for (auto& [kind, found] : puzzles_by_kind) {
        const int moves = kind.first;
        print_line("{} wins in {}, {}", found.size(), moves, kind.second);
        std::ranges::stable_sort(found, std::greater(), &FoundPuzzle::interest);
        for (const FoundPuzzle& puzzle :
             std::span(found).first(std::min(found.size(), puzzles_per_length / variants.size()))) {
            text += fmt::format("{} | {} | {} | {} | {}\n", name_of(grades.at(moves - 2)), moves,
                                move_text(game, puzzle.solution), kind.second, puzzle.position.text());
        }
    }
    write_puzzles(arguments[2], text);
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    return millstack::tools::run(argc, argv, 3, "make_puzzles kaos|morris GAMES FILE",
                                 millstack::tools::make);
}
