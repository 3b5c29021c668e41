#include <doctest/doctest.h>

#include "driver.hpp"
#include "solved.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

TEST_CASE("the menu says what solving costs before it begins, in the smallest window too") {
    for (const Size window : {windows.front(), full_window}) {
        Driver driver("off", window);
        driver.start().open("Study").open("Solve the game");
        for (const char* cost : {"minutes", "GB while it solves", "up to 1.5 GB", "/nonexistent/millstack"})
            CHECK(driver.shows(cost));
        CHECK(driver.press(Key::Escape).shows("A new board"));
    }
}

TEST_CASE("a solve that can't be done says why") {
    const Scratch cache;
    setenv("XDG_CACHE_HOME", cache.put("file", "").c_str(), 1);
    Driver driver;
    driver.start(make_solving(driver.context, Position::start(morris_game()))).press(Key::Enter);
    CHECK(driver.comes_to_show("What it costs"));
    CHECK((driver.shows("Can't keep the solution") || driver.shows("Solving needs")));
    setenv("XDG_CACHE_HOME", "/nonexistent", 1);
}

TEST_CASE("Perfect follows Level 6 only where the solution is kept" * doctest::skip(sanitized)) {
    const auto seat_before_person = [](std::string_view shown) {
        Driver driver;
        driver.start(make_setup_from(driver.context, controller::new_game(morris_at(slow_win))));
        return driver.press(Key::Down).press(Key::Left).shows(shown);
    };
    CHECK(seat_before_person("Level 6"));
    const KeptSolution kept;
    CHECK(seat_before_person("Perfect"));
}

TEST_CASE("the study board is exact with a solution, and says when that is damaged" *
          doctest::skip(sanitized)) {
    const KeptSolution kept;
    const records::Record record = controller::new_game(morris_at(narrow_draw));
    Driver sound;
    sound.start(make_study(sound.context, record));
    CHECK(sound.comes_to_show(" exact"));
    CHECK(sound.shows("Best play draws"));

    kept.damage_after(16);
    Driver damaged;
    damaged.start(make_study(damaged.context, record));
    CHECK(damaged.comes_to_show("damaged"));
    CHECK_FALSE(damaged.shows(" exact"));
}

TEST_CASE("the set-up screen says once that the solution is damaged" * doctest::skip(sanitized)) {
    const KeptSolution kept;
    kept.damage_after(16);
    Driver driver;
    driver.start(make_setup_from(driver.context, controller::new_game(morris_at(slow_win))));
    driver.frame();
    CHECK(driver.shows("damaged"));
    CHECK_FALSE(driver.press(Key::Down).press(Key::Down).wait(60s).press(Key::Up).shows("damaged"));
}
