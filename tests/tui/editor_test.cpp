// The position editor.
#include <doctest/doctest.h>

#include "driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

TEST_CASE("a Morris position is set up with the keys, refused while it is impossible, and then played") {
    Driver driver("off");
    driver.start(make_editor(driver.context, Position::start(morris_game()))).type("kxhxllxjojoho");
    CHECK(driver.shows("X 6 6"));
    driver.press(Key::Delete).type("0").press(Key::Tab).press(Key::Right).press(Key::Tab);
    CHECK(driver.shows("Not possible: the game would be over: O has fewer"));
    CHECK(driver.type("v").shows("Refused: "));
    CHECK(driver.type("o").shows("XXX/.../.../.....O/.../.../.OO O 0 0"));

    SUBCASE("against any level") {
        driver.type("n").press(Key::Down).press(Key::Left).press(Key::Left).press(Key::Home).press(
            Key::Enter);
        CHECK(driver.shows("X  Level 6"));
        CHECK(driver.shows("Your move."));
    }
    SUBCASE("or dropped, after a question") {
        CHECK(driver.press(Key::Tab).press(Key::Escape).press(Key::Escape).shows("Not saved"));
        CHECK(driver.type("y").shows("Play Kaos"));
    }
    SUBCASE("or studied") {
        CHECK(driver.type("v").shows("O to move. Select a piece"));
    }
}

TEST_CASE("a Kaos position is set up with the mouse, in the smallest window too") {
    for (const Size window : {smallest_window, full_window}) {
        Driver driver("off", window);
        driver.start(make_editor(driver.context, Position::start(kaos_game())));
        const Input click{.key = Key::Click, .at = area_of(driver.frame(), spot_at(0)).centre()};
        CHECK(driver.press(click).type("o").press(click).shows("XOO/./././././././. X"));
        CHECK(driver.press(click).shows("stack 1 is more than"));
        CHECK(driver.press(Key::Backspace)
                  .press(Key::Tab)
                  .click_on("To move")
                  .press(Key::Tab)
                  .shows("XOO/./././././././. O"));
    }
}

TEST_CASE("a pasted position replaces the editor's") {
    Driver driver("off");
    driver.start(make_editor(driver.context, Position::start(kaos_game(), "6")))
        .paste("./O/./XX/./X/./O/. O");
    CHECK(driver.shows("./O/./XX/./X/./O/. O"));
    CHECK(driver.shows("Pieces   ◄    6"));
    CHECK(driver.paste("nonsense").shows("Paste refused"));
}
