// What the search calls exact, held to minimax far beyond what can be checked by eye.
#include <doctest/doctest.h>

#include <cstdlib>

#include "engine/minimax.hpp"
#include "games.hpp"
#include "millstack/engine/engine.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

/// Whether the claim for the best move is true of that move, and of the position: no win is quicker, and no
/// defence is longer.
bool is_true(Minimax& minimax, const Position& position, const ScoredMove& best) {
    const int plies = best.score.plies;
    if (!minimax.decided_within(position, plies) ||
        !minimax.decided_within(position.after(best.move), plies - 1))
        return false;
    if (!best.score.exact_length) return true;
    return !minimax.decided_within(position, plies - 2) &&
           !minimax.decided_within(position.after(best.move), plies - 3);
}

}  // namespace

TEST_CASE("the longest defence is found although the first one tried is shorter") {
    const auto check = [](const Position& position, std::string_view move) {
        const ScoredMove best = analyze(History(position, true), {.nodes = 1'000'000}).moves.front();
        CHECK(move_text(position.game(), best.move) == move);
        CHECK(describe(best.score) == "loses in 5 moves");
    };
    check(kaos_at("X/XX/O/OXO/X/XXO/OX/X/O O"), "4");
    check(morris_at("..X/OOX/XO./...X../.XO/XXX/.O. O 0 0"), "b4-a4");
}

TEST_CASE("a search that is cut off at any node claims no quicker loss than there is") {
    const History history(morris_at("O.X/OOO/.../...X../.../..O/XOX X 0 0"), false);
    for (std::uint64_t nodes = 30'000; nodes <= 50'000; nodes += 1'000) {
        const Score score = analyze(history, {.nodes = nodes}).moves.front().score;
        CHECK((score.kind == Score::Kind::Estimate || score.plies >= 10));
    }
}

TEST_CASE("wins and losses of up to ten plies equal minimax, also when the search is cut off") {
    const char* wanted = std::getenv("EXACT_GAMES");
    const int games = wanted != nullptr ? parse_number<int>(wanted).value() : 24;
    int long_losses = 0;
    // A flying side has some fifty moves, which minimax can't follow as far.
    const std::vector<std::pair<Position, int>> starts{{Position::start(kaos_game(), "8"), 10},
                                                       {Position::start(morris_game()), 10},
                                                       {Position::start(morris_game(), "standard"), 6}};
    for (const auto& [start, furthest] : starts) {
        for (int seed = 0; seed < games; ++seed) {
            Minimax minimax;
            const History game = random_game(start, seed, 400, false);
            for (const Position& position : game.positions().last(std::min(game.length(), 30))) {
                if (position.outcome()) continue;
                CAPTURE(position.text());
                for (const std::uint64_t nodes : {3'000, 40'000}) {
                    const Limits limits{.nodes = nodes, .all_moves = seed % 8 == 0};
                    const ScoredMove best = analyze(History(position, false), limits).moves.front();
                    const bool claimed = best.score.plies > 0 && best.score.plies <= furthest;
                    if (claimed) CHECK(is_true(minimax, position, best));
                    // Only a side that stands worse gets the longer search.
                    if (standing_of(best.score) != Standing::Behind) break;
                    long_losses += claimed && best.score.exact_length && best.score.plies > 4;
                }
            }
        }
    }
    CHECK(long_losses > 50);
}
