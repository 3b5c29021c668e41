// Resigning, draws, clocks and names on the screen.
#include <doctest/doctest.h>

#include "archived.hpp"
#include "controller/harness.hpp"
#include "driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

TEST_CASE("resigning asks first, and undo takes it back without the move") {
    for (const Size window : {full_window, smallest_window}) {
        Driver driver("off", window);
        driver.start(two_people()).type("5");
        CHECK(driver.pick("Resign").shows("Does O give the game"));
        CHECK(driver.press(Key::Enter).shows("O to move."));
        CHECK(driver.pick("Resign").type("y").shows("X wins! O resigned."));
        CHECK(games_in(driver.context.archive).at(0).record.declared ==
              Outcome{Side::X, Ending::Resignation});
        CHECK(driver.type("u").shows("O to move."));
        CHECK(games_in(driver.context.archive).at(0).record.history.length() == 1);
    }
}

TEST_CASE("the other person answers an offer of a draw, and Esc is a no") {
    Driver driver("off");
    driver.start(two_people(morris_game())).type("a1");
    CHECK(driver.pick("Offer a draw").shows("O offers a draw."));
    CHECK(driver.type("b2").press(Key::Escape).shows("Player X declines the draw."));
    CHECK(driver.shows("last move: X a1"));
    CHECK(driver.pick("Offer a draw").type("y").shows("A draw. The players agreed."));
}

TEST_CASE("the computer answers an offer of a draw") {
    Driver driver("off");
    driver.start(controller::new_game(kaos_at("O/./O/././././O/. X", "4"), {{}, {Level{2}}}));
    CHECK(driver.pick("Offer a draw").comes_to_show("Level 2 declines the draw."));
    CHECK(driver.start(against_seat()).pick("Offer a draw").comes_to_show("A draw."));
}

TEST_CASE("a click beside the menu only closes it, and one on an entry picks it") {
    Driver driver("off");
    const std::string board = driver.start(two_people()).type("54").screen();
    for (const Point beside : {Point{20, 5}, Point{60, 3}})
        CHECK(driver.press(Key::Escape).press({.key = Key::Click, .at = beside}).screen() == board);
    CHECK(driver.press(Key::Escape).click_on("Resign").shows("give the game"));
}

TEST_CASE("an answer that comes after the flag has fallen starts no rematch") {
    Driver driver("off");
    driver.start(timed(two_people(), "1+0")).press(Key::Escape).type("r").wait(1min);
    CHECK(driver.type("n").shows("Game over"));
    CHECK(driver.press(Key::Escape).shows("O wins! X ran out of time."));
}

TEST_CASE("the smallest window has room for the result, whatever the names") {
    Driver driver("off", smallest_window);
    records::Record record = timed(two_people(morris_game()), "1+0");
    record.players = {{.name = std::string(40, 'a')}, {.name = "Dr. Christopher Robin"}};
    CHECK(driver.start(record).wait(1min).shows("(O) wins!"));
    CHECK(driver.shows("ran out of time."));
}

TEST_CASE("a point that is typed to start the clocks is not cut in half") {
    records::Record record = timed(two_people(morris_game()), "1+0");
    record.time_left = {20s, 30s};
    CHECK(Driver("off").start(record).type("d2").shows("last move: X d2"));
}

TEST_CASE("the clock runs under help, under the menu and in a tiny window") {
    Driver driver;
    driver.start(timed(two_people(), "1+0"));
    CHECK(driver.type("?").wait(10s).shows("►X 0:50  O 1:00"));
    CHECK(driver.press(Key::Escape).press(Key::Escape).wait(10s).shows("► 0:40"));
    driver.context.window = {30, 10};
    CHECK(driver.wait(10s).shows("►X 0:30"));
    CHECK(driver.app->next_tick() == driver.context.now + 1s);
    driver.wait(30s);
    driver.context.window = {80, 24};
    CHECK(driver.shows("X ran out of time"));
    driver.context.window = full_window;
    CHECK(driver.shows("O wins! X ran out of time."));
    CHECK_FALSE(driver.shows("Offer a draw"));
    CHECK_FALSE(driver.wait(1min).app->next_tick());
}

TEST_CASE("a cascade that is held or watched again is free only for as long as it takes at normal speed") {
    Driver driver("step");
    driver.start(timed({played(Position::start(kaos_game()), "5 5 5")}, "1+0")).wait(2s).type("5");
    CHECK(driver.wait(2800ms).shows("1:00"));
    CHECK(driver.wait(5100ms).shows("► 0:55"));
    CHECK(driver.press(Key::Enter).type("w").wait(5s).type("w ?").wait(5s).shows("►X 0:45  O 0:58"));
}

TEST_CASE("the computer moves under help") {
    Driver driver;
    driver.start(timed(against_seat(), "100+0")).type("5?");
    CHECK(driver.comes_to_show("►X"));
    CHECK(games_in(driver.context.archive).at(0).record.history.length() == 2);
}

TEST_CASE("a game that is left keeps its time, and waits for a key when it is continued") {
    Driver driver("off", smallest_window);
    driver.start(timed(two_people(), "1+3")).wait(5s).type("5").wait(20s).leave_game().wait(1h);
    CHECK(driver.press(Key::Enter).wait(1h).shows("Press any key to start the clocks."));
    CHECK(driver.shows("   0:58"));
    CHECK(driver.shows("   0:40"));
    CHECK_FALSE(driver.app->next_tick());
    CHECK(driver.type("4").wait(1s).shows("► 0:39"));
    CHECK(driver.shows("O to move."));
}

TEST_CASE("without a clock nothing wakes the program, whatever lies over the game") {
    Driver driver("off");
    CHECK_FALSE(driver.start(two_people()).type("5").app->next_tick());
    CHECK_FALSE(driver.press(Key::Escape).app->next_tick());
    CHECK_FALSE(driver.press(Key::Escape).type("?").app->next_tick());
}

TEST_CASE("the set-up screen takes a clock and a name, and remembers both") {
    Driver driver("off");
    driver.start(make_setup(driver.context, kaos_game())).select("Clock");
    CHECK(driver.press(Key::Right).press(Key::Right).shows("2 minutes each, and 1 second"));
    driver.press(Key::Down).press(Key::Enter).type(std::string(41, 'q')).press(Key::Enter);
    CHECK(driver.shows("may have at most 40 characters"));
    for (int letter = 0; letter < 41; ++letter) driver.press(Key::Backspace);
    driver.type(" Zoë q ").press(Key::Enter).press(Key::Home).press(Key::Enter);
    CHECK(driver.shows("► 2:00"));
    CHECK(driver.shows("X  Zoë q"));

    const Settings later(records::Preferences(driver.home / "settings.txt"), {});
    CHECK(later.name(Side::X) == "Zoë q");
    CHECK(later.clock() == records::TimeControl{2min, 1s});
}

TEST_CASE("only looking at a timed game saves nothing, and promises nothing") {
    records::Record record = timed({played(Position::start(kaos_game()), "5 4")}, "1+0");
    record.time_left = {20s, 30s};
    Driver driver("off");
    driver.start(record).wait(1min).pick("Offer a draw").type("n").leave_game();
    CHECK(games_in(driver.context.archive).empty());
    CHECK_FALSE(driver.context.can_continue);
    CHECK(driver.start(record).type(" ").wait(1s).type("q").context.can_continue);
    CHECK(games_in(driver.context.archive).at(0).record.time_left == records::TimeLeft{19s, 30s});
}

TEST_CASE("a game between computers waits under its review") {
    Driver driver("normal", {120, 30});
    driver.start(controller::new_game(Position::start(morris_game()), {{Level{1}}, {Level{1}}})).type("v");
    REQUIRE(driver.shows("Review"));
    CHECK(driver.wait(1min).leave_game().shows("X to move. Paused."));
}
