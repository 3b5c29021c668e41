#include "millstack/controller/players/stored_solution.hpp"

#include <doctest/doctest.h>

#include "controller/hints.hpp"
#include "solved.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Match match_from(std::string_view position, Level x_level = {Level::perfect}) {
    records::Record record = new_game(morris_at(position), {{x_level}, {}});
    record.seed = 1;
    return Match(record);
}

}  // namespace

TEST_CASE("without a solution, the perfect player says how to get one") {
    CHECK_FALSE(is_solved(morris_at(slow_win)));
    CHECK_THROWS_WITH_AS(
        think(match_from(slow_win)).result(),
        "the perfect player needs the solution: run millstack solve morris --rules classic --keep", Error);
}

TEST_CASE("a kept solution makes hints and reviews exact, and no level reads it" * doctest::skip(sanitized)) {
    const Match level_six = match_from(narrow_draw, {Level::strongest});
    const Move unaided = think(level_six).result();
    CHECK(hint_in(level_six).text.find("estimate") != std::string::npos);

    const KeptSolution kept;
    CHECK(is_solved(morris_at(narrow_draw)));
    CHECK_FALSE(is_solved(Position::start(morris_game())));
    CHECK(hint_in(level_six).text.find("It draws with best play.") != std::string::npos);
    CHECK(StoredSolution(morris_at(slow_win))
              .probe(morris_at(slow_win).after(think(match_from(slow_win)).result())) ==
          engine::Result::Loss);

    // Reading any block would now fail.
    kept.damage_after(16);
    CHECK(think(level_six).result() == unaided);
}

TEST_CASE("a damaged solution is reported, and not trusted until it is solved again" *
          doctest::skip(sanitized)) {
    const KeptSolution kept;
    kept.damage_after(16);
    const Match match = match_from(narrow_draw);
    const Hint hint = hint_in(match);
    CHECK(hint.text.find("estimate") != std::string::npos);
    REQUIRE_FALSE(hint.solution_status);
    CHECK(hint.solution_status.error().cause().ends_with("is damaged: delete it, or solve Morris again"));
    CHECK_THROWS_WITH_AS(think(match).result(), doctest::Contains("is damaged"), Error);

    CHECK(solver::solve_morris({.pieces = 3, .keep_in = solution_folder()}, {}, {}));
    CHECK(is_solved(match.position()));
}
