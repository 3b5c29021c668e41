// The review on the study board, and trying mistakes again.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "records/long_game.hpp"
#include "tui/scenes/study/review_charts.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// O could win with g4-f4 and a capture, but slides the other way and loses to d7-a7.
records::Record thrown_away() {
    return {played(morris_at("XX./.../.../.....X/.../O.O/.O. O 0 0"), "g4-g7 d7-a7xg7"), {{Level{1}}, {}}};
}

Driver& reviewed(Driver& driver, const records::Record& record) {
    driver.context.settings.set(setting::engine(), "off");
    driver.start(make_study(driver.context, record, {.review = true}));
    REQUIRE(driver.comes_to_show("move 0 of"));
    return driver;
}

Names spots_in(Driver& driver, const Game& game, Role role) {
    return spots_under(driver.frame(), game, cells_in(driver.frame(), role));
}

}  // namespace

TEST_CASE("a review draws the move and the better one, says what it allowed, and plays that") {
    Driver driver("off", {200, 40});
    reviewed(driver, thrown_away()).type(">");
    CHECK(driver.shows("1. O g4-g7?? Blunder. Better was g4-f4x"));
    CHECK(driver.shows("O misses a win in 1, and now X wins in 1 move."));
    CHECK(driver.shows("d7-a7xg7, which"));
    CHECK(spots_in(driver, morris_game(), Role::Wrong).contains("g4"));
    CHECK(spots_in(driver, morris_game(), Role::Wrong).contains("g7"));
    CHECK(spots_in(driver, morris_game(), Role::Option).contains("f4"));
    const Canvas frame = driver.frame();
    CHECK(frame.at(cells_of(frame, U'▲').at(0)).role == Role::Option);
    CHECK(frame.at(cells_of(frame, U'►').back()).role == Role::Wrong);
    CHECK(frame.at(places_of(frame, "g4-g7??").at(0)).role == Role::Focus);

    driver.context.window = {50, 22};
    CHECK(driver.shows("Blunder. Better was"));
    CHECK(driver.type("y").comes_to_show("X wins!"));
    CHECK(driver.leave_game().shows("Play Kaos"));
}

TEST_CASE("in Kaos, the played square and the better one are labelled") {
    Driver driver("off");
    reviewed(driver, {played(kaos_at("XXX/./././OO/./././. O", "4"), "7 1")}).type(">");
    CHECK(driver.shows("X 1?? Blunder."));
    CHECK(spots_under(driver.frame(), kaos_game(), places_of(driver.frame(), "played ??")) == Names{"1"});
    CHECK(spots_under(driver.frame(), kaos_game(), places_of(driver.frame(), "better")).size() == 1);
    CHECK(spots_under(driver.frame(), kaos_game(), cells_in(driver.frame(), Role::XGhost)) ==
          spots_under(driver.frame(), kaos_game(), places_of(driver.frame(), "better")));
}

TEST_CASE("a review follows the main line when that changes") {
    Driver driver("off");
    reviewed(driver, thrown_away()).type("g4f4a1").pick("Promote line").press(Key::Home);
    CHECK(driver.comes_to_show("Neither side made an error."));
}

TEST_CASE("the graph has no question marks to run together, and shows a column's worst error") {
    using enum engine::Verdict;
    const auto axis_of = [](const std::vector<engine::Verdict>& verdicts, int columns) {
        std::vector<engine::Judgement> judgements;
        judgements.reserve(verdicts.size());
        for (const engine::Verdict verdict : verdicts) judgements.push_back({.verdict = verdict});
        Canvas canvas({columns + 2, 5});
        paint_review_graph(canvas, canvas.whole(), judgements, static_cast<int>(verdicts.size()), 0);
        const std::string text = canvas.text();
        return std::string(trim(split(text, '\n').at(2)));
    };
    CHECK(axis_of({Mistake, Mistake, Best, Blunder, Inaccuracy}, 5) == "••─×·");
    CHECK(axis_of({Blunder, Inaccuracy, Good, Mistake, Best, Good}, 3) == "×•─");
    CHECK(axis_of({Good, Blunder}, 4) == "──×─");
}

TEST_CASE("the list never cuts a mark in half") {
    records::Record record{long_game(Position::start(morris_game()), 240)};
    record.annotations = record.tree();
    for (const auto node : record.annotations.path_to(record.annotations.last()))
        record.annotations.set_notes(node, {.mark = "??"});
    Driver driver("off");
    driver.context.settings.set(setting::engine(), "off");
    driver.start(make_study(driver.context, record));
    for (int page = 0; page < 24; ++page) {
        const Canvas frame = driver.press(Key::PageDown).frame();
        CHECK(cells_of(frame, U'?').size() == 2 * places_of(frame, "??").size() + 1);  // One is in "? help".
    }
}

TEST_CASE("try again sets the player's own mistakes, and says why a try fails") {
    Driver driver("off");
    reviewed(driver, thrown_away()).type(">").press(Key::Enter);
    CHECK(driver.shows("mistake 1 of 1"));
    CHECK(driver.shows("Find a better move for O than g4-g7."));
    REQUIRE(driver.type("g4g1").comes_to_show("No, g4-g1 falls short too."));
    CHECK(driver.shows("d7-a7x"));
    driver.wait(2s).press(Key::Enter).type("i").press(Key::Enter).press(Key::Enter).press(Key::Enter);
    REQUIRE(driver.comes_to_show("is the best move."));
    CHECK(driver.press(Key::Enter).shows("Review"));

    records::Record other_side = thrown_away();
    other_side.players = {{}, {Level{1}}};
    CHECK(reviewed(driver, other_side).pick("Try again").shows("no mistake of yours"));
}

TEST_CASE("the note that a review is still judging goes when the review ends") {
    Driver driver("off");
    driver.context.settings.set(setting::engine(), "off");
    driver.start(make_study(driver.context, thrown_away())).type("v<");
    REQUIRE(driver.comes_to_show("Turning point"));
    for (int round = 0; round < 1000 && driver.shows("still judging"); ++round)
        std::this_thread::sleep_for(2ms);
    CHECK_FALSE(driver.shows("still judging"));
    CHECK(driver.type("<").shows("There is no earlier mistake."));
}

TEST_CASE("a review opens with the accuracies and the turning point, and > takes the person's errors first") {
    Driver driver("off");
    reviewed(driver, thrown_away());
    CHECK(driver.shows("Accuracy"));
    CHECK(driver.shows("100%"));
    CHECK(driver.shows("Turning point: 1. O g4-g7??"));
    CHECK_FALSE(driver.type(">").shows("Accuracy"));

    const records::Record both_err{played(morris_at("XX./.../.../.....X/.../O.O/.O. X 0 0"), "a4-b4 g4-g1"),
                                   {{Level{1}}, {}}};
    reviewed(driver, both_err);
    CHECK(driver.type(">").shows("O g4-g1?? Blunder."));
    CHECK(driver.type(">").shows("X a4-b4?? Blunder."));
    CHECK(driver.type(">").shows("There are no more mistakes."));
    CHECK(driver.type("<").shows("O g4-g1?? Blunder."));
}

TEST_CASE("a review's mistakes become puzzles, which can be solved and deleted") {
    Driver driver("off");
    CHECK(reviewed(driver, thrown_away()).shows("Puzzles now has one"));
    driver.start(make_puzzle_list(driver.context)).press(Key::End);
    CHECK(driver.shows("0 of 1"));
    CHECK(driver.press(Key::Enter).shows("1. Morris, g4-g7??"));
    CHECK(driver.press(Key::Enter).shows("You played g4-g7"));
    REQUIRE(driver.type("g4f4a1").comes_to_show("is the best move."));
    CHECK(driver.wait(2s).press(Key::Enter).shows("solved"));
    CHECK(driver.type("dy").shows("None yet"));
}

TEST_CASE("the puzzles of Morris can be kept to one set of rules, also when going on to the next") {
    const auto puzzles = engine::puzzles(morris_game());
    const auto standard = std::ranges::count(
        puzzles, "standard", [](const engine::Puzzle& each) { return each.position.variant(); });
    REQUIRE(standard < std::ssize(puzzles));
    Driver driver("off");
    driver.start(make_puzzle_list(driver.context)).press(Key::Down).press(Key::Enter);
    driver.type("f").press(Key::Left).press(Key::Down);
    CHECK(driver.shows("standard rules"));
    CHECK(driver.press(Key::Enter).type(">").shows(fmt::format("puzzle 2 of {}", standard)));
}
