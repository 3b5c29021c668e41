// Twelve Men's and Lasker Morris in the full screen.
#include <doctest/doctest.h>

#include "driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

Driver& start_lasker(Driver& driver, std::string_view moves) {
    return driver.start({played(Position::start(morris_game(), "lasker"), moves)});
}

Input mouse_at(Driver& driver, Key key, std::string_view point) {
    return {.key = key, .at = area_of(driver.frame(), morris::point_named(point)).centre()};
}

Driver& let_time_pass(Driver& driver) {
    for (int step = 0; step < 40; ++step) driver.wait(100ms);
    return driver;
}

}  // namespace

TEST_CASE("the set-up screen offers every rule set, with its lesson, and a new style keeps the choice") {
    Driver driver("off");
    driver.start().open("Play Nine").select("Rules").press(Key::Right).press(Key::Right);
    CHECK(driver.shows("Twelve Men's Morris"));
    CHECK(driver.press(Key::Up).press(Key::Right).shows("twelve"));
    SUBCASE("the game") {
        CHECK(driver.open("Start").shows("Twelve Men's Morris"));
        CHECK(driver.type("?").shows("the diagonals count"));
    }
    SUBCASE("the lesson") {
        CHECK(driver.open("Learn what differs").shows("Close a mill along"));
    }
}

TEST_CASE(
    "diagonals are drawn at every size and in every set of characters, only where the rules have them") {
    for (const Size window : windows) {
        for (const RenderMode mode : {RenderMode{}, RenderMode{Glyphs::Console}, ascii_mode}) {
            const char32_t stroke = mode.glyphs == Glyphs::Unicode ? U'▔' : U'/';
            const auto strokes = [&](std::string_view rules) {
                Driver driver("off", window);
                driver.start({History(Position::start(morris_game(), rules), true)});
                const auto is_stroke = [&](const Cell& cell) {
                    return cell.glyph == stroke && cell.role == Role::Line;
                };
                return cells_where(driver.frame(mode), is_stroke).size();
            };
            CHECK(strokes("twelve") >= 3);
            CHECK(strokes("lasker") == 0);
        }
    }
}

TEST_CASE("in Lasker Morris, Enter places on an empty point and selects one's own piece") {
    Driver driver("off");
    start_lasker(driver, "d2 d6");
    CHECK(driver.shows("Place a piece, or select one to slide."));
    CHECK(driver.shows("enter place"));
    CHECK(driver.press(Key::Left).press(Key::Down).shows("enter select"));
    CHECK(driver.press(Key::Enter).press(Key::Right).press(Key::Enter).shows("last move: X d2-d3"));
}

TEST_CASE("in Lasker Morris, a piece that can't reach a point is not placed there instead") {
    Driver driver("off");
    start_lasker(driver, "d2 d6");
    SUBCASE("typed") {
        CHECK(driver.type("d2g7").shows("G7 is not next to d2"));
    }
    SUBCASE("dragged") {
        driver.press(mouse_at(driver, Key::Click, "d2")).press(mouse_at(driver, Key::Release, "g7"));
    }
    CHECK(driver.shows("last move: O d6"));
}

TEST_CASE("in Lasker Morris, no half of a slide that is typed from the wrong point is placed") {
    for (const auto& [keys, cause] : {std::pair("b4-a4", "There is no piece on b4"),
                                      {"b4a4", "There is no piece on b4"},
                                      {"d6d7", "belongs to O"},
                                      {"d6 d7", "belongs to O"}}) {
        Driver driver("off");
        start_lasker(driver, "d2 d6").type(keys);
        CAPTURE(driver.screen());
        CHECK(driver.shows(cause));
        CHECK(let_time_pass(driver).shows("last move: O d6"));
    }
}

TEST_CASE(
    "in Lasker Morris, a typed placement is played after a pause, or as soon as anything else follows") {
    for (const bool studies : {false, true}) {
        for (const std::string keys : {"a7", "a7 x f4", "a7xf4", "a7f4"}) {
            CAPTURE(keys);
            Driver driver("off");
            const records::Record game{played(Position::start(morris_game(), "lasker"), "a1 f4 a4 d6")};
            driver.start(studies ? make_study(driver.context, game) : make_new_game(driver.context, game));
            if (studies) driver.press(Key::End);
            driver.type(keys);
            if (keys == "a7") {
                REQUIRE(driver.app->next_tick());
                driver.wait(500ms).type("f4");
            }
            CHECK(driver.shows("3. a7xf4"));
        }
    }
}

TEST_CASE("a pasted list of moves keeps the board's rules") {
    Driver driver("off");
    CHECK(start_lasker(driver, "d2 d6").paste("1. a1 a4 2. g1 g4").shows("Lasker Morris: "));
}

TEST_CASE("in Lasker Morris, a premove whose piece is taken does not become a placement") {
    const auto reply = [](const controller::Match& match) { return find_move(match.position(), "g7xd2"); };
    const Position start = morris_at(".../.../.../.X..../.../.../OO. X 8 8", "lasker");
    Driver driver;
    driver.start(make_game(driver.context, {controller::Match({History(start, false)}),
                                            controller::seats_against(reply, Side::X)}));
    driver.type("a7 ");
    bool names_landing_late = false;
    SUBCASE("a whole slide") {
        driver.type("d2d3");
    }
    SUBCASE("a lifted piece") {
        driver.type("d2");
        names_landing_late = true;
    }
    CHECK(driver.comes_to_show("Premove dropped: there is no piece on d2."));
    if (names_landing_late) CHECK(driver.type("d3").shows("There is no piece on d2"));
    let_time_pass(driver);
    CHECK(driver.shows("hand 7"));
}

TEST_CASE("the editor follows the rules: their board, and their number of pieces") {
    Driver driver("off");
    driver.start(make_editor(driver.context, Position::start(morris_game(), "standard"))).type("x");
    driver.press(Key::Tab).select("Rules").press(Key::Right);
    CHECK(driver.shows("X 11 12"));
    CHECK(driver.shows("▔━▁"));
    SUBCASE("hands that happen to fit other rules don't change them") {
        driver.press(Key::Up).press(Key::Left).press(Key::Left).press(Key::Up).press(Key::Left).press(
            Key::Left);
        CHECK(driver.shows("X 9 10"));
        CHECK(driver.shows("twelve"));
    }
    SUBCASE("empty hands stay empty") {
        driver.paste("XXX/.../.../....../.../.../OOO X 0 0").press(Key::Right);
        CHECK(driver.shows("lasker"));
        CHECK(driver.shows("OOO X 0 0"));
    }
}
