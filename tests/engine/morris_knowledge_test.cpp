// The Morris networks and the built-in tablebase.
#include <doctest/doctest.h>

#include "build_kind.hpp"
#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/network.hpp"
#include "engine/morris/node.hpp"
#include "engine/reviews.hpp"
#include "games.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/hardware.hpp"
#include "millstack/engine/review.hpp"
#include "millstack/support/assets.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

TEST_CASE("the assets leave room for the code in a program of 20 MB") {
    std::size_t bytes = 0;
    for (const Asset& each : all_assets()) bytes += each.bytes.size();
    CHECK(bytes > 1'000'000);
    CHECK(bytes <= 13'500'000);
}

TEST_CASE("a prediction is the same with and without AVX2, and for every image of the board") {
    for (const std::string_view rules : {"classic", "standard"}) {
        const MorrisNetwork network(asset(fmt::format("engine/morris-{}-network.bin", rules)));
        const History game = random_game(Position::start(morris_game(), rules), 7, 200);
        int symmetry = 0;
        for (const Position& position : game.positions().first(game.length())) {
            MorrisView view = node_of(*position.get_if<morris::Position>()).view();
            CHECK(network_inputs(view).next_block == MorrisNetwork::shape.rows);
            const Prediction narrow = predict(network, view, false);
            view.pieces = rings::image(view.pieces, ++symmetry % rings::symmetries);
            CHECK(predict(network, view, has_avx2()) == narrow);
        }
    }
}

TEST_CASE("each result in the built-in tablebase follows from those of its moves") {
    for (const morris::Rules* row : {&morris::classic, &morris::standard}) {
        const morris::Rules& rules = *row;
        const auto result_of = [&](const Position& position) {
            return builtin_tablebase(rules).result_of(node_of(*position.get_if<morris::Position>()).view());
        };
        const Position start{morris::Position(rules)};
        CHECK(result_of(start) == Result::Draw);
        int decided = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const History game = random_game(start, seed, BuiltinTablebase::opening_plies - 1);
            for (const Position& position : game.positions().subspan(2)) {
                Result best = Result::Loss;
                for (const Move& move : position.moves())
                    best = std::max(best, -result_of(position.after(move)));
                CHECK(result_of(position) == best);
                decided += best != Result::Draw ? 1 : 0;
            }
        }
        CHECK(decided > 20);
    }
}

TEST_CASE(
    "the built-in tablebase gives exact results without a length, and keeps the search to the best of them") {
    const History history(morris_at("..X/X../.../.O..../.../.../... O 7 8", "standard"), true);
    const Analysis analysis = analyze(history, {.depth = 2, .all_moves = true});
    CHECK(describe(analysis.moves.front().score) == "wins");
    CHECK(
        std::ranges::all_of(analysis.moves, [](const ScoredMove& scored) { return scored.score.looked_up; }));
    CHECK(analysis.moves.back().score.kind != Score::Kind::Win);
    CHECK(describe(analyze(history, {.nodes = 1}).moves.front().score) == "wins");
}

TEST_CASE("a win that was looked up says so when a draw rule is near") {
    const Position start = morris_at("OX./O../.X./.X.OO./.../..X/... X 0 0");
    const auto verdict = [](const History& history) {
        return describe(analyze(history, {.depth = 1}).moves.front().score);
    };
    CHECK(verdict(History(start, true)) == "wins");
    CHECK(verdict(played(start, "a4-a7 a1-d1 a7-a4 d1-a1", false)) == "wins");
    CHECK(verdict(played(start, "a4-a7 a1-d1 a7-a4 d1-a1")) ==
          "wins, unless a draw rule ends the game first");
}

TEST_CASE("after the built-in tablebase's last move, the review claims no more than a search has shown" *
          doctest::skip(sanitized)) {
    int losing_moves = 0;
    for (std::uint64_t seed = 0; losing_moves < 1; ++seed) {
        const History game =
            random_game(Position::start(morris_game()), seed, BuiltinTablebase::opening_plies + 1);
        const MorrisView view =
            node_of(*game.positions()[BuiltinTablebase::opening_plies].get_if<morris::Position>()).view();
        if (builtin_tablebase(*view.rules).result_of(view) != Result::Win) continue;
        ++losing_moves;
        const std::vector<Judgement> judgements = review_of(game);
        CHECK(judgements[BuiltinTablebase::opening_plies - 1].played_score.kind == Score::Kind::Loss);
        CHECK_FALSE(judgements.back().best_score.looked_up);
    }
}
