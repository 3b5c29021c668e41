#include "millstack/engine/puzzles.hpp"

#include <doctest/doctest.h>

#include <set>

#include "engine/minimax.hpp"
#include "games.hpp"

using namespace millstack;
using namespace millstack::engine;

namespace {

std::vector<Puzzle> winning_puzzles(const Game& game) {
    std::vector<Puzzle> all = puzzles(game);
    std::erase_if(all, [](const Puzzle& puzzle) { return puzzle.goal != Goal::Win; });
    return all;
}

}  // namespace
using namespace millstack::test;

TEST_CASE("each game has at least 30 puzzles, from easy to hard, with ids of their own") {
    for (const Game* game : all_games()) {
        const std::vector<Puzzle> all = winning_puzzles(*game);
        std::set<std::string> ids;
        for (const Puzzle& puzzle : all) ids.insert(puzzle.id);
        CHECK(ids.size() == all.size());
        REQUIRE(all.size() >= 30);
        CHECK(std::ranges::is_sorted(all, {}, &Puzzle::moves));
        CHECK(std::ranges::is_sorted(all, {}, &Puzzle::grade));
        CHECK(name_of(all.front().grade) == "easy");
        CHECK(name_of(all.back().grade) == "hard");
    }
}

TEST_CASE("exactly one first move wins each puzzle in time, and the best defence lasts to the end") {
    for (const Game* game : all_games()) {
        for (const Puzzle& puzzle : winning_puzzles(*game)) {
            CAPTURE(puzzle.id);
            REQUIRE(winning_moves(puzzle.position, puzzle.moves) == std::vector{puzzle.solution});
            CHECK_FALSE(wins_within(puzzle.position, puzzle.solution, puzzle.moves - 1));

            Position position = puzzle.position.after(puzzle.solution);
            for (int left = puzzle.moves - 1; left > 0; --left) {
                REQUIRE_FALSE(position.outcome());
                position = position.after(stubborn_reply(position, left));
                position = position.after(winning_moves(position, left).at(0));
            }
            CHECK(position.outcome().value().winner == puzzle.position.to_move());
        }
    }
}

TEST_CASE("plain minimax agrees about every first move of the shortest puzzles") {
    for (const Game* game : all_games()) {
        for (const Puzzle& puzzle : winning_puzzles(*game)) {
            for (const Move& move : puzzle.moves == 2 ? puzzle.position.moves() : std::vector<Move>()) {
                History history(puzzle.position.after(move), false);
                CHECK(forces_win(history, puzzle.position.to_move(), 2) == (move == puzzle.solution));
                CHECK(wins_within(puzzle.position, move, 2) == (move == puzzle.solution));
            }
        }
    }
}

TEST_CASE("after a wrong move, the reply is one that escapes") {
    for (const Game* game : all_games()) {
        const Puzzle puzzle = winning_puzzles(*game).front();
        for (const Move& move : puzzle.position.moves()) {
            const Position next = puzzle.position.after(move);
            const Position answered = next.after(stubborn_reply(next, puzzle.moves - 1));
            CHECK(winning_moves(answered, puzzle.moves - 1).empty() == (move != puzzle.solution));
        }
    }
}

TEST_CASE("in a puzzle to hold, every move but the solution loses in time") {
    std::set<std::string> ids;
    std::set<std::string> variants;
    for (const Puzzle& puzzle : puzzles(morris_game())) {
        CHECK(ids.insert(puzzle.id).second);
        if (puzzle.goal != Goal::Hold) continue;
        variants.insert(puzzle.position.variant());
        for (const Move& move : puzzle.position.moves())
            CHECK(winning_moves(puzzle.position.after(move), puzzle.moves).empty() ==
                  (move == puzzle.solution));
    }
    CHECK(ids.size() >= winning_puzzles(morris_game()).size() + 12);
    CHECK(variants.size() == 2);
}
