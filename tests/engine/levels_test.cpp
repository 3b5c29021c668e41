#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "benchmarks/engine/cascades.hpp"
#include "build_kind.hpp"
#include "games.hpp"
#include "golden.hpp"
#include "millstack/engine/engine.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

History game_between(const Position& start, PerSide<Level> levels, std::uint64_t seed) {
    History history(start, true);
    while (!history.outcome()) history.push(choose_move(history, levels[history.position().to_move()], seed));
    return history;
}

}  // namespace

TEST_CASE("every level takes a win in one") {
    for (const Position& position :
         {morris_at("XX./.X./.../.....X/OO./.../..O X 0 0"), kaos_at("XXO/./././././././X X", "4")}) {
        for (int level = Level::weakest; level <= Level::strongest; ++level) {
            for (std::uint64_t seed = 0; seed < (level <= 2 ? 40 : 2); ++seed) {
                CHECK(position.after(choose_move(History(position, true), {level}, seed)).outcome());
            }
        }
    }
}

TEST_CASE("level 1 usually blocks an obvious mill, but not always") {
    const History history = played(Position::start(morris_game()), "a1 f4 a4");
    int blocks = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        blocks += choose_move(history, {1}, seed) == find_move(history.position(), "a7");
    }
    CHECK(blocks > 110);
    CHECK(blocks < 180);
}

TEST_CASE("Kaos against level 1 has early chains, from either side") {
    for (const PerSide<Level>& levels : {PerSide<Level>{{1}, {3}}, PerSide<Level>{{3}, {1}}}) {
        benchmark::Cascades cascades;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            cascades.add(game_between(Position::start(kaos_game()), levels, seed));
        }
        CHECK(cascades.without_topple == 0);
        CHECK(cascades.with_chain >= 190);
        CHECK(cascades.plies_to_chain < 16 * cascades.with_chain);
    }
}

TEST_CASE("level 1 never passes up the last chances of a game's first topple") {
    const History history = played(Position::start(kaos_game()), "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 1");
    for (std::uint64_t seed = 0; seed < 40; ++seed) CHECK(choose_move(history, {1}, seed).to == spot_at(0));
}

TEST_CASE("level 1 in Kaos prefers a win to a chain, and still loses to level 2") {
    const Position chain_or_win = kaos_at("XXO/XOO/./././././X/. X", "5");
    REQUIRE(events_of<event::Toppled>(chain_or_win.events({.to = spot_at(0)})).size() == 2);
    REQUIRE_FALSE(chain_or_win.after({.to = spot_at(0)}).outcome());
    int losses = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CHECK(chain_or_win.after(choose_move(History(chain_or_win, true), {1}, seed)).outcome());
        losses += game_between(Position::start(kaos_game()), {{1}, {2}}, seed).outcome()->winner == Side::O;
    }
    CHECK(losses >= 36);
}

TEST_CASE("a seed repeats a game, and other seeds open otherwise") {
    for (const Game* game : all_games()) {
        const Position start = Position::start(*game);
        CHECK(std::ranges::equal(game_between(start, {{1}, {3}}, 7).moves(),
                                 game_between(start, {{1}, {3}}, 7).moves()));
        for (int level = Level::weakest; level < Level::strongest; ++level) {
            std::set<Spot> openings;
            for (std::uint64_t seed = 0; seed < 8 && openings.size() < 2; ++seed) {
                openings.insert(choose_move(History(start, true), {level}, seed).to);
            }
            CHECK(openings.size() > 1);
        }
    }
}

TEST_CASE("level 4 beats level 1 from either side") {
    for (const Position& start : {Position::start(kaos_game()), Position::start(morris_game(), "classic"),
                                  Position::start(morris_game(), "standard")}) {
        CHECK(game_between(start, {{4}, {1}}, 1).outcome()->winner == Side::X);
        CHECK(game_between(start, {{1}, {4}}, 1).outcome()->winner == Side::O);
    }
}

TEST_CASE("level 6 varies its Kaos openings among the quickest wins") {
    std::set<int> squares;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        squares.insert(index_of(choose_move(History(Position::start(kaos_game()), true), {6}, seed).to) + 1);
    }
    CHECK(squares == std::set{2, 3, 5, 8, 9});  // Wins in 93 and 95 plies.
}

TEST_CASE("a seed gives the same game on every machine" * doctest::skip(sanitized)) {
    for (const Position& start : {Position::start(kaos_game()), Position::start(morris_game(), "classic"),
                                  Position::start(morris_game(), "standard")}) {
        History game(start, true);
        std::string moves;
        while (!game.outcome()) {
            game.push(choose_move(game, {game.position().to_move() == Side::X ? 6 : 3}, 1));
            moves += move_text(start.game(), game.moves().back()) + (game.length() % 10 == 0 ? '\n' : ' ');
        }
        check_golden("engine", fmt::format("{}-{}", start.game().id, start.variant()),
                     fmt::format("{}{}\n", moves, status_of(game.outcome())));
    }
}
