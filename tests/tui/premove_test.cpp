// Moves that are entered during the opponent's turn, and the large clocks.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/rules/notation.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// X is a person. O plays `reply`, 300 ms after X's move has been shown.
Driver& start_against(Driver& driver, const Position& start, const std::string& reply) {
    const auto script = [reply](const controller::Match& match) {
        return find_move(match.position(), reply);
    };
    return driver.start(make_game(driver.context, {controller::Match({History(start, false)}),
                                                   controller::seats_against(script, Side::X)}));
}

/// Lets the animations and the reply run.
Driver& run_on(Driver& driver) {
    for (int step = 0; step < 40; ++step) driver.wait(100ms);
    return driver;
}

const char* const sliding_start = "XX./O../.../.O...X/.../.XO/OO. X 0 0";

}  // namespace

TEST_CASE("a premove is shown, and played once the opponent has moved") {
    Driver driver;
    start_against(driver, Position::start(kaos_game()), "2").type("1").type("9");
    CHECK(driver.shows("Premove: 9."));
    CHECK(spots_under(driver.frame(), kaos_game(), places_of(driver.frame(), "premove")) == Names{"9"});
    SUBCASE("as it was") {
        CHECK(run_on(driver).shows("2. 9"));
    }
    SUBCASE("or as the one that replaced it") {
        CHECK(run_on(driver.type("7")).shows("2. 7"));
    }
    SUBCASE("but not after Esc") {
        CHECK_FALSE(driver.press(Key::Escape).shows("Premove"));
        CHECK_FALSE(run_on(driver).shows("2. 9"));
    }
    SUBCASE("nor after an undo") {
        CHECK(run_on(driver.type("u")).shows("No moves yet"));
    }
}

TEST_CASE("a premove may slide and take, and is dropped whole if it is no longer legal") {
    Driver driver;
    const auto play = [&](const std::string& reply, std::string_view premove) -> Driver& {
        return run_on(start_against(driver, morris_at(sliding_start), reply).type("f4e4").type(premove));
    };
    SUBCASE("it is still legal") {
        CHECK(play("g4-g7", "d7-a7xb2").shows("2. d7-a7xb2"));
    }
    SUBCASE("a second one was refused") {
        CHECK(play("g4-g7", "d7-d6 a1-g1").shows("2. d7-d6"));
    }
    SUBCASE("its victim has moved away") {
        CHECK(play("b2-b4", "d7-a7xb2").shows("Premove dropped: O has no piece on b2."));
        CHECK(driver.shows("last move: O b2-b4"));
    }
    SUBCASE("its point has been filled") {
        CHECK(play("g4-g7", "d7-g7").shows("Premove dropped: g7 is occupied."));
    }
    SUBCASE("its capture is still to be chosen") {
        CHECK(play("g4-g7", "d7-a7").shows("A mill!"));
    }
    SUBCASE("its stone has only been lifted") {
        CHECK(play("g4-g7", "d7").shows("Choose where it goes."));
    }
}

TEST_CASE("a premove stays in sight during the opponent's move, and can still be changed") {
    Driver driver("slow");
    start_against(driver, Position::start(morris_game()), "d2").type("a1g7");
    REQUIRE(driver.comes_to_show("O is moving."));
    CHECK(driver.shows("Premove: g7."));
    SUBCASE("by typing another") {
        CHECK(driver.type("g1").shows("2. g1"));
    }
    SUBCASE("by pasting another") {
        CHECK(driver.paste("g1").shows("2. g1"));
        CHECK_FALSE(driver.shows("Premove"));
    }
    SUBCASE("by asking for a hint") {
        CHECK_FALSE(driver.type("i").shows("g7"));
    }
    SUBCASE("and it waits while the player looks back") {
        CHECK_FALSE(run_on(driver.type("[")).shows("2. g7"));
        CHECK(driver.press(Key::Enter).shows("2. g7"));
    }
}

TEST_CASE("Esc during the opponent's cascade cancels the premove") {
    Driver driver;
    start_against(driver, kaos_at("./././././././XO/XOO X"), "9").type("12");
    REQUIRE(driver.comes_to_show("A topple!"));
    CHECK_FALSE(run_on(run_on(driver.press(Key::Escape))).shows("2. 2"));
}

TEST_CASE("Enter doesn't choose a point that the cursor has jumped to during an animation") {
    Driver driver;
    driver.start(controller::new_game(Position::start(morris_game()))).press(Key::Enter).press(Key::Enter);
    CHECK(driver.shows("O to move."));
    CHECK(driver.press(Key::Enter).wait(1min).shows("X to move."));
}

TEST_CASE("an Enter that comes just after the opponent has filled the cursor's point plays nothing") {
    Driver driver;
    start_against(driver, Position::start(morris_game()), "b2").type("a1");
    REQUIRE(driver.comes_to_show("O is moving."));
    REQUIRE(driver.comes_to_show("Your move."));
    CHECK(driver.wait(400ms).press(Key::Enter).shows("Your move."));
    CHECK_FALSE(driver.wait(1s).press(Key::Enter).shows("Your move."));
}

TEST_CASE("Enter premoves after an arrow, but a double press doesn't") {
    Driver driver;
    start_against(driver, Position::start(kaos_game()), "2").press(Key::Enter).wait(100ms).press(Key::Enter);
    CHECK_FALSE(driver.shows("Premove"));
    CHECK(driver.press(Key::Up).press(Key::Enter).shows("Premove: 2."));
}

TEST_CASE("the clocks are large, and one turns urgent near the end") {
    for (const Game* game : all_games()) {
        Driver driver("off");
        records::Record record = controller::new_game(Position::start(*game));
        record.time_control = records::parse_time_control("5+0");
        driver.start(record);
        const Points digits = cells_in(driver.frame(), Role::Bright);
        CHECK(std::ranges::count_if(digits, [](Point point) { return point.x > 55; }) > 20);
        CHECK(cells_in(driver.wait(269s).frame(), Role::Urgent).empty());
        CHECK(cells_in(driver.wait(1s).frame(), Role::Urgent).size() > 40);
    }
}

TEST_CASE("in a low side panel, the large clocks give way to a whole hint") {
    Driver driver("off", panel_window);
    records::Record record = controller::new_game(morris_at(sliding_start));
    record.time_control = records::parse_time_control("5+0");
    REQUIRE(driver.start(record).type("i").comes_to_show("Hint: "));
    CHECK(driver.shows("No moves yet"));
    CHECK(places_of(driver.frame(), "..").empty());
}
