#include <doctest/doctest.h>

#include <thread>

#include "engine/minimax.hpp"
#include "engine/reviews.hpp"
#include "engine/search/book.hpp"
#include "games.hpp"
#include "millstack/engine/bench.hpp"
#include "millstack/engine/engine.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

bool is_legal(const History& history, const Move& move) {
    const std::vector<Move> moves = history.position().moves();
    return !history.outcome() && std::ranges::count(moves, move) == 1;
}

void check_line(History history, const ScoredMove& scored) {
    REQUIRE(scored.line.front() == scored.move);
    for (const Move& move : scored.line) {
        REQUIRE(is_legal(history, move));
        history.push(move);
    }
}

/// Holds a claim of a short win or loss to plain minimax. True if there was one.
bool check_claim(History history, const ScoredMove& scored) {
    const Score& score = scored.score;
    if (score.plies == 0 || score.plies > 4) return false;
    const Side mover = history.position().to_move();
    const Side winner = score.kind == Score::Kind::Win ? mover : opponent(mover);
    history.push(scored.move);
    CHECK(forces_win(history, winner, score.plies - 1));
    if (score.exact_length && score.plies > 2) CHECK_FALSE(forces_win(history, winner, score.plies - 3));
    return true;
}

ScoredMove best_of(const History& history) {
    return analyze(history, {.nodes = 50'000}).moves.front();
}

Score score_of(const History& history, std::string_view move) {
    const Analysis analysis = analyze(history, {.nodes = 50'000, .all_moves = true});
    return std::ranges::find(analysis.moves, find_move(history.position(), move).value(), &ScoredMove::move)
        ->score;
}

/// Plays on with the best moves for both sides.
History played_out(History history) {
    while (!history.outcome()) history.push(analyze(history, {.nodes = 20'000}).moves.front().move);
    return history;
}

/// The game after so many quiet turns in which no mill is closed and nothing repeats.
History after_quiet_turns(const Position& start, int turns) {
    for (Random random(1);;) {
        History history(start, true);
        for (int tries = 0; tries < 1000 && history.length() < turns; ++tries) {
            history.push(random.pick(history.position().moves()));
            if (history.quiet_turns() == 0 || history.occurrences() > 1 || history.outcome()) history.pop();
        }
        if (history.length() == turns) return history;
    }
}

}  // namespace

TEST_CASE("every win, loss and length that the search claims is true") {
    int claims = 0;
    for (const Position& start :
         {Position::start(kaos_game()), Position::start(kaos_game(), "7"),
          Position::start(morris_game(), "classic"), Position::start(morris_game(), "standard")}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const History game = random_game(start, seed);
            for (int back = 1; back <= 3; ++back) {
                const History history = game.prefix(game.length() - back);
                const Analysis analysis = analyze(history, {.nodes = 5'000, .all_moves = true});
                REQUIRE(analysis.moves.size() == history.position().moves().size());
                CHECK(std::ranges::is_sorted(analysis.moves, std::greater(),
                                             [](const ScoredMove& move) { return value_of(move.score); }));
                for (const ScoredMove& move : analysis.moves) check_line(history, move);
                claims += check_claim(history, analysis.moves.front());
                claims += check_claim(history, analysis.moves.back());
            }
        }
    }
    CHECK(claims > 40);
}

TEST_CASE("the search finds the known lengths of small Kaos games") {
    CHECK(best_of(History(Position::start(kaos_game(), "4"), true)).score ==
          Score{Score::Kind::Win, 0, 7, true});
    CHECK(score_of(History(Position::start(kaos_game(), "4"), true), "7") ==
          Score{Score::Kind::Win, 0, 9, true});
    CHECK(best_of(played(Position::start(kaos_game(), "4"), "1")).score ==
          Score{Score::Kind::Loss, 0, 6, true});
}

TEST_CASE("the search prefers the shorter win, and finishes in that many moves") {
    const History start(morris_at("X../..O/.OX/...X.O/OOX/.../..O O 0 0"), true);
    CHECK(best_of(start).score == Score{Score::Kind::Win, 0, 7, true});
    CHECK(played_out(start).length() == 7);
}

TEST_CASE("the search finishes a won game instead of shuffling") {
    // In the second position O flies, and only a double threat can catch it.
    for (const Position& start : {morris_at("XOX/..O/..X/....O./..X/.../X.. X 0 0", "classic"),
                                  morris_at("X../.OX/..O/XOX.../XXX/.../... X 0 0", "standard")}) {
        CHECK(played_out(History(start, true)).outcome()->winner == Side::X);
    }
}

TEST_CASE("the search blockades rather than take a piece that lets the other side fly") {
    // Taking a fourth-last piece frees O; a quiet move leaves O with no move.
    const History history(morris_at("OOO/.X./XX./OX.X.X/.../.../.X. X 0 0", "standard"), true);
    const std::vector<Move> moves = history.position().moves();
    REQUIRE(std::ranges::any_of(moves, [](const Move& move) { return move.take.has_value(); }));
    const ScoredMove best = best_of(history);
    CHECK_FALSE(best.move.take);
    CHECK(best.score.kind == Score::Kind::Win);
}

TEST_CASE("the search knows which positions have stood twice") {
    const Position start = morris_at("X.X/.X./X.X/X....X/O../.../O.O O 0 0");
    constexpr std::string_view circle = "g1-g4 a1-a4 g4-g1 a4-a1 g1-g4 a1-a4 g4-g1";

    SUBCASE("and avoids the third time when ahead") {
        const History history = played(start, circle);
        CHECK(score_of(history, "a4-a1").kind == Score::Kind::Draw);
        CHECK(best_of(history).move != find_move(history.position(), "a4-a1"));
    }
    SUBCASE("and seeks it when behind") {
        const History history =
            played(start.after(*find_move(start, "g1-g4")), "a1-a4 g4-g1 a4-a1 g1-g4 a1-a4 g4-g1 a4-a1");
        CHECK(best_of(history).move == find_move(history.position(), "g1-g4"));
        CHECK(best_of(history).score.kind == Score::Kind::Draw);
    }
    SUBCASE("unless the draw rules are off") {
        CHECK(score_of(played(start, circle, false), "a4-a1").kind != Score::Kind::Draw);
    }
}

TEST_CASE("the search knows the limit on quiet turns") {
    const Position start = morris_at("X.X/.X./X.X/X....X/O../.../O.O X 0 0");
    const History history = after_quiet_turns(start, History::quiet_turns_for_draw - 1);
    for (const ScoredMove& move : analyze(history, {.nodes = 10'000, .all_moves = true}).moves) {
        History next = history;
        next.push(move.move);
        CHECK((move.score.kind == Score::Kind::Draw) == (next.outcome() && !next.outcome()->winner));
    }
    // The same board is a forced win without that past, and none with it.
    const History late = after_quiet_turns(start, History::quiet_turns_for_draw - 2);
    CHECK(best_of(History(late.position(), true)).score.kind == Score::Kind::Win);
    const std::vector<Move> moves = late.position().moves();
    const bool can_take = std::ranges::any_of(moves, [](const Move& move) { return move.take.has_value(); });
    CHECK((best_of(late).score.kind == Score::Kind::Win) == can_take);
}

TEST_CASE("limits are kept, and a search repeats") {
    const History history(Position::start(morris_game()), true);
    CHECK(analyze(history, {.depth = 3}).depth == 3);
    for (const std::uint64_t nodes : {0, 1, 777, 5000}) {
        const Analysis analysis = analyze(history, {.nodes = nodes});
        CHECK(analysis.nodes == nodes);
        REQUIRE(analysis.moves.size() == 1);
        check_line(history, analysis.moves.front());
    }
    CHECK(analyze(history, {.time = std::chrono::milliseconds(0)}).nodes == 0);

    const std::vector<BenchRow> once = bench(20'000);
    const std::vector<BenchRow> again = bench(20'000);
    REQUIRE(once.size() == bench_positions().size());
    for (std::size_t row = 0; row < once.size(); ++row) {
        CHECK(once[row].best == again[row].best);
        CHECK(once[row].depth == again[row].depth);
    }
}

TEST_CASE("a finished game has no moves to score") {
    CHECK(analyze(random_game(Position::start(kaos_game(), "4"), 1), {.depth = 2}).moves.empty());
}

TEST_CASE("a search that is stopped before it starts still takes a win in one") {
    std::stop_source stop;
    stop.request_stop();
    const History history(morris_at("XX./.X./.../.....X/OO./.../..O X 0 0"), true);
    const ScoredMove best = fresh_hint(history, stop.get_token());
    CHECK(best.score == Score{Score::Kind::Win, 0, 1, true});
    CHECK(choose_move(history, {Level::strongest}, 1, stop.get_token()).take);
}

TEST_CASE("the Kaos book agrees with itself, and corrects the search") {
    Random random(2);
    for (int game = 0; game < 10; ++game) {
        History history(Position::start(kaos_game()), true);
        for (int ply = 0; ply < 4; ++ply) {
            const std::vector<ScoredMove> moves = book_moves(history);
            REQUIRE(moves.size() == 9);
            const ScoredMove best = analyze(history, {.depth = 2}).moves.front();
            CHECK(best.score == moves.front().score);
            CHECK(best.score.exact_length);
            check_line(history, best);

            const ScoredMove chosen = random.pick(moves);
            history.push(chosen.move);
            CHECK(value_of(chosen.score) == -delayed(value_of(book_moves(history).front().score), 1));
        }
    }
    CHECK(book_moves(History(Position::start(kaos_game(), "11"), true)).empty());
}

TEST_CASE("scores claim no more than is known") {
    CHECK(describe({Score::Kind::Win, 0, 7, true}) == "wins in 4 moves");
    CHECK(describe({Score::Kind::Win, 0, 17, false}) == "wins in at most 9 moves");
    CHECK(describe({Score::Kind::Loss, 0, 4, true}) == "loses in 2 moves");
    CHECK(describe({Score::Kind::Draw}) == "draws");
    CHECK(describe({.estimate = 78}) == "comes out ahead (estimate +0.8)");
    CHECK(describe({.estimate = -2}) == "comes out level (estimate 0.0)");
    CHECK(describe({.estimate = -250}) == "comes out well behind (estimate -2.5)");
    CHECK(winning_chance({}) == 0.5);
    CHECK(winning_chance({.estimate = 100}) == doctest::Approx(0.75).epsilon(0.01));
}

TEST_SUITE("threads") {
    TEST_CASE("several threads share one budget and find the same win") {
        for (const BenchPosition& position : bench_positions()) {
            const Analysis analysis = analyze(position.history, {.nodes = 30'000, .threads = 3});
            CHECK(analysis.nodes <= 30'000);
            check_line(position.history, analysis.moves.front());
        }
        const History small(Position::start(kaos_game(), "5"), true);
        CHECK(analyze(small, {.threads = 4}).moves.front().score == Score{Score::Kind::Win, 0, 9, true});
    }

    TEST_CASE("a search without limits ends on request, with a legal move") {
        const History history(Position::start(morris_game()), true);
        Analysis analysis;
        {
            const std::jthread thinker(
                [&](const std::stop_token& stop) { analysis = analyze(history, {.threads = 2}, stop); });
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        check_line(history, analysis.moves.front());
    }
}
