// Past games, and the progress page.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/engine/puzzles.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// The player is X, and `winner` is empty for a draw.
void archive_result(Driver& driver, const Game& game, int level, std::optional<Side> winner) {
    records::Record record{random_game(Position::start(game), 1, 4), {{}, {Level{level}}}};
    record.declared = {winner, Ending::Declared};
    driver.context.archive.begin_game().save(record);
}

void archive_a_season(Driver& driver) {
    archive_result(driver, kaos_game(), 1, Side::X);
    archive_result(driver, kaos_game(), 2, Side::X);
    archive_result(driver, kaos_game(), 2, std::nullopt);
    archive_result(driver, morris_game(), 1, Side::O);
}

}  // namespace

TEST_CASE("past games show the opponent and the player's result, and can be filtered") {
    Driver driver("off");
    archive_a_season(driver);
    open(driver.start(), "Past games");
    for (const char* row :
         {"4 games", "Morris Level 1    lost", "Kaos   Level 2   drawn", "Kaos   Level 2     won"})
        CHECK(driver.shows(row));
    CHECK(driver.type("f").press(Key::Right).shows("3 of 4 games"));
    CHECK(driver.press(Key::Down).press(Key::Right).press(Key::Right).shows("2 of 4 games"));
    CHECK(driver.press(Key::Down).press(Key::Right).shows("1 of 4 games"));
    CHECK(driver.press(Key::Left).press(Key::Left).press(Key::End).shows("0 of 4 games"));
}

TEST_CASE("a game between two people is listed with both names") {
    Driver driver("off");
    driver.context.archive.begin_game().save(
        {random_game(Position::start(kaos_game()), 1, 4), {{.name = "Ann"}, {.name = "Bob"}}});
    CHECK(open(driver.start(), "Past games").shows("Kaos   Ann v Bob"));
}

TEST_CASE("a game with a friend can't be reviewed from the list before it is over") {
    Driver driver("off");
    records::Autosave autosave = driver.context.archive.begin_game();
    autosave.keep_link("Millstack link 1 host O 127.0.0.1:0 k7mq2-x9fd4\n");
    autosave.save({random_game(Position::start(kaos_game()), 1, 4)});
    CHECK(open(driver.start(), "Past games")
              .type("v")
              .shows("A game with a friend can be studied once it is over."));
}

TEST_CASE("deleting a past game asks first") {
    Driver driver("off");
    archive_a_season(driver);
    REQUIRE(open(driver.start(), "Past games").type("d").shows("Delete the game of"));
    CHECK(driver.press(Key::Enter).shows("4 games"));
    CHECK_FALSE(driver.type("dy").shows("Morris"));
    CHECK(driver.context.archive.games().size() == 3);
    CHECK(driver.press(Key::End).type("dydydy").shows("None yet"));
    CHECK(driver.context.archive.games().empty());
}

TEST_CASE("a long list is shown before all of it has been read") {
    Driver driver("off");
    for (int count = 0; count < 250; ++count) archive_result(driver, kaos_game(), 1, Side::X);
    CHECK(driver.start(make_past_games(driver.context)).shows("games so far"));
    CHECK(driver.comes_to_show("250 games ─"));
    CHECK(driver.start(make_past_games(driver.context)).shows("250 games ─"));
}

TEST_CASE("the progress page counts results and puzzles, and says what to try next") {
    Driver driver("off");
    CHECK(open(driver.start(), "Progress").shows("Take Morris lesson 1"));
    archive_a_season(driver);
    driver.context.progress.set(engine::puzzles(kaos_game()).front().id, "solved");
    open(driver.press(Key::Escape), "Progress");
    for (const char* text :
         {"Level 2     1    1    0", "1 of 40", "Play Kaos against level 3", "Solve Kaos puzzle 2",
          "Play Morris against level 1", "Review your last Morris game"})
        CHECK(driver.shows(text));

    driver.context.window = smallest_window;
    CHECK(driver.shows("Level 1   1    0    0    0    0    1"));
    CHECK(driver.click_on("Play Kaos against").shows("Level 3"));
}
