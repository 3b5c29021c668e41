// Past games, and the progress page.
#include <doctest/doctest.h>

#include "archived.hpp"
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
    driver.start().open("Past games");
    for (const char* row : {"4 games", "Morris Level 1    lost in ", "Kaos   Level 2   drawn in ",
                            "Kaos   Level 2     won in "})
        CHECK(driver.shows(row));
    const std::string saved_at = games_in(driver.context.archive).at(0).saved_at;
    CHECK(driver.shows(saved_at.substr(0, saved_at.find(' ')) + " ──"));
    CHECK(driver.shows(saved_at.substr(saved_at.find(' ')) + " Morris"));
    CHECK(driver.type("f").press(Key::Right).shows("3 of 4 games"));
    CHECK(driver.press(Key::Down).press(Key::Right).press(Key::Right).shows("2 of 4 games"));
    CHECK(driver.press(Key::Down).press(Key::Right).shows("1 of 4 games"));
    CHECK(driver.press(Key::Left).press(Key::Left).press(Key::End).shows("0 of 4 games"));
}

TEST_CASE("a game between two people is listed with both names") {
    Driver driver("off");
    driver.context.archive.begin_game().save(
        {random_game(Position::start(kaos_game()), 1, 4), {{.name = "Ann"}, {.name = "Bob"}}});
    CHECK(driver.start().open("Past games").shows("Kaos   Ann v Bob"));
}

TEST_CASE("a game with a friend can't be reviewed from the list before it is over") {
    Driver driver("off");
    records::Autosave autosave = driver.context.archive.begin_game();
    autosave.store_reconnect_info("Millstack link 1 host O 127.0.0.1:0 k7mq-2x9f-d4hw-8c3t\n");
    autosave.save({random_game(Position::start(kaos_game()), 1, 4)});
    CHECK(driver.start()
              .open("Past games")
              .type("v")
              .shows("A game with a friend can be studied once it is over."));
}

TEST_CASE("deleting a past game asks first") {
    Driver driver("off");
    archive_a_season(driver);
    REQUIRE(driver.start().open("Past games").type("d").shows("Delete the game of"));
    CHECK(driver.press(Key::Enter).shows("4 games"));
    CHECK_FALSE(driver.type("dy").shows("Morris"));
    CHECK(games_in(driver.context.archive).size() == 3);
    CHECK(driver.press(Key::End).type("dydydy").shows("None yet"));
    CHECK(games_in(driver.context.archive).empty());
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
    CHECK(driver.start().open("Past games").open("Progress").shows("Take Morris lesson 1"));
    archive_a_season(driver);
    driver.context.progress.set(engine::puzzles(kaos_game()).front().id, "solved");
    driver.press(Key::Escape).open("Progress");
    for (const char* text :
         {"Level 2     1    1    0", "1 of 40", "Play Kaos against level 3", "Solve Kaos puzzle 2",
          "Play Morris against level 1", "Review your last Morris game"})
        CHECK(driver.shows(text));

    driver.context.window = smallest_window;
    CHECK(driver.shows("Level 1   1    0    0    0    0    1"));
    CHECK(driver.click_on("Play Kaos against").shows("Level 3"));
}

TEST_CASE("only a full game of the player's own moves counts") {
    Driver driver("off");
    records::Record record = controller::new_game(Position::start(kaos_game()), {{}, {Level{1}}});
    const auto move = [&] { REQUIRE(driver.type("5").comes_to_show("last move: O")); };
    const auto resign = [&] { driver.pick("Resign").type("y"); };
    std::string own = "·    ·    ·";
    std::string assisted = "0    0    1";

    SUBCASE("as this one does") {
        driver.start(record);
        move();
        std::swap(own, assisted);
    }
    SUBCASE("and its loss stands after an undo") {
        driver.start(record);
        move();
        resign();
        driver.press(Key::Left).type("u");
        std::swap(own, assisted);
    }
    SUBCASE("not with given moves") {
        record.history = played(record.history.start(), "1 2");
        driver.start(record);
    }
    SUBCASE("with pasted moves") {
        driver.start(record).paste("1 2 3 4");
    }
    SUBCASE("with fewer pieces") {
        record.history = History(Position::start(kaos_game(), "8"), true);
        driver.start(record);
        move();
    }
    SUBCASE("with a hint") {
        REQUIRE(driver.start(record).type("i").comes_to_show("Hint"));
        move();
    }
    SUBCASE("with an undo") {
        driver.start(record);
        move();
        driver.type("u");
        move();
    }
    SUBCASE("with the study board") {
        driver.start(record).press(Key::Tab).leave_game();
        move();
    }
    resign();
    driver.leave_game().open("Past games").open("Progress");
    CHECK(driver.shows("Level 1     " + own));
    CHECK(driver.shows("Assisted    " + assisted));
}

TEST_CASE("an assisted win beats no level, and Past games says why") {
    Driver driver("off");
    records::Record record{random_game(Position::start(kaos_game()), 1, 4), {{}, {Level{6}}}};
    record.declared = {Side::X, Ending::Declared};
    record.assistance = records::Assistance::Hint;
    driver.context.archive.begin_game().save(record);
    CHECK(driver.start().open("Past games").open("Progress").shows("Play Kaos against level 1"));
    CHECK(driver.press(Key::Escape).press(Key::End).shows("won in 2*"));
    CHECK(driver.shows("Assisted: you took a hint."));
}
