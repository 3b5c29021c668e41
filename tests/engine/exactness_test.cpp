// Checks the search's claims of wins, losses and lengths against plain minimax.
#include <doctest/doctest.h>

#include <cstdlib>

#include "benchmarks/engine/exact_values.hpp"
#include "build_kind.hpp"
#include "engine/minimax.hpp"
#include "engine/reviews.hpp"
#include "games.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/review.hpp"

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

/// The same for any move, whose claim says nothing of the others.
bool is_true_of_move(Minimax& minimax, const Position& position, const ScoredMove& scored) {
    const Position next = position.after(scored.move);
    const int plies = scored.score.plies;
    return minimax.decided_within(next, plies - 1) &&
           !(scored.score.exact_length && minimax.decided_within(next, plies - 3));
}

/// Whether a score is the true value, or a true bound on it, or claims nothing.
bool agrees(const Score& score, Value truth) {
    const Value claim = value_of(score);
    if (score.exact_length) return claim == truth;
    return !is_proven(claim) || (is_win(claim) ? truth >= claim : truth <= claim);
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

// Such positions are too rare for a quick random sample to be sure of one.
TEST_CASE("minimax agrees where a defence outlasts the one that looks best") {
    for (const Position& position :
         {kaos_at("./XO/X/././X/././O O", "7"), kaos_at("X/OO/OO/./X/./X/X/X O", "8"),
          morris_at("..X/.XO/.XO/OX.XOO/X.O/X.X/.X. O 0 0"),
          morris_at(".XX/X../.../.OOXOO/.../OO./X.. X 0 0")}) {
        CAPTURE(position.text());
        Minimax minimax;
        const ScoredMove best = analyze(History(position, false), {.nodes = 200'000}).moves.front();
        REQUIRE(best.score.exact_length);
        CHECK(is_true(minimax, position, best));
    }
}

TEST_CASE("a search that is cut off at any node claims no quicker loss than there is") {
    const History history(morris_at("O.X/OOO/.../...X../.../..O/XOX X 0 0"), false);
    for (std::uint64_t nodes = 30'000; nodes <= 50'000; nodes += 1'000) {
        const Score score = analyze(history, {.nodes = nodes}).moves.front().score;
        CHECK((score.kind == Score::Kind::Estimate || score.plies >= 10));
    }
}

TEST_CASE("wins and losses of up to ten plies equal minimax, also when the search is cut off" *
          doctest::skip(sanitized)) {
    const char* wanted = std::getenv("EXACT_GAMES");
    const int games = wanted != nullptr ? parse_number<int>(wanted).value() : 8;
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
                    const std::vector<ScoredMove> moves = analyze(History(position, false), limits).moves;
                    for (const ScoredMove& other : std::span(moves).subspan(1)) {
                        if (other.score.plies > 0 && other.score.plies <= 6)
                            CHECK(is_true_of_move(minimax, position, other));
                    }
                    const ScoredMove& best = moves.front();
                    const bool claimed = best.score.plies > 0 && best.score.plies <= furthest;
                    if (claimed) CHECK(is_true(minimax, position, best));
                    // Only a side that stands worse gets the longer search.
                    if (standing_of(best.score) != Standing::Behind) break;
                    long_losses += claimed && best.score.exact_length && best.score.plies > 4;
                }
            }
        }
    }
    CHECK(long_losses > 15);
}

TEST_CASE("hints and reviews give the longest defence") {
    for (const Position& position :
         {kaos_at("X/XX/O/OXO/X/XXO/OX/X/O O"), morris_at("..X/OOX/XO./...X../.XO/XXX/.O. O 0 0")}) {
        Minimax minimax;
        History history(position, true);
        const ScoredMove hinted = fresh_hint(history);
        CHECK(hinted.score.exact_length);
        CHECK(is_true(minimax, position, hinted));

        history.push(position.moves().front());
        const Judgement judgement = review_of(history).at(0);
        CHECK(judgement.best_score == hinted.score);
        CHECK(is_true_of_move(minimax, position, {judgement.best, judgement.best_score}));
        CHECK(is_true_of_move(minimax, position, {judgement.played, judgement.played_score}));
    }
}

TEST_CASE("every move's claim, of any length and by one thread or two, equals the solution of Kaos") {
    constexpr int pieces = 5;
    Random random(1);
    std::vector<kaos::Position> positions;
    for (int game = 0; game < 30; ++game) {
        for (kaos::Position position(pieces); !position.outcome();
             position = position.after(random.pick(position.moves())))
            positions.push_back(position);
    }
    const benchmark::ExactValues solution(pieces, positions);

    int long_losses = 0;
    for (const kaos::Position& position : positions) {
        CAPTURE(position.text());
        const Limits limits{
            .nodes = random.below(20'000), .threads = 1 + random.below(2), .all_moves = random.below(2) == 0};
        const std::vector<ScoredMove> moves = analyze(History(Position(position), true), limits).moves;
        CHECK(agrees(moves.front().score, solution.of(position)));
        const std::vector<Value> truths = solution.of_moves(position);
        for (const ScoredMove& scored : moves) {
            const Score& score = scored.score;
            CHECK(agrees(score, truths[index_of(scored.move.to)]));
            long_losses += score.kind == Score::Kind::Loss && score.exact_length && score.plies > 4;
        }
    }
    CHECK(long_losses > 30);
}
