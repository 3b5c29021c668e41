// The table of keys, and the notices.
#include <doctest/doctest.h>

#include "controller/table.hpp"
#include "driver.hpp"
#include "tui/screen/chrome.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

TEST_CASE("one table gives the key's action, the bar and help") {
    std::string done;
    KeyTable table;
    table.add('q', [&] { done += "quit"; }).pinned("quit");
    table.add('n', [&] { done += "never"; }).when(false).bar("rematch").help("after the game");
    table.add('u', [&] { done += "undo"; }).bar("undo").help("undo, redo");
    table.add('u', [&] { done += "hidden"; }).bar("hidden");
    table.add('r', [] {}).help("undo, redo");

    table.find(Input::typed('U'))->act({});
    CHECK(done == "undo");
    CHECK(table.find(Input::typed('n')) == nullptr);
    Canvas canvas({18, 1});
    paint_keys(canvas, table);
    CHECK(canvas.text() == "  u undo  q quit  \n");
    CHECK(canvas.click({3, 0})->letter() == 'u');
    REQUIRE(table.help().size() == 2);
    CHECK(table.help().back().keys == "u  r");
}

TEST_CASE("help lists only the keys that apply") {
    const auto help_has = [](const auto& make, std::string_view text) {
        Driver driver("normal", {120, 40});
        return driver.start(make(driver.context)).type("?").shows(text);
    };
    const auto game = [](const records::Record& record) {
        return [record](Context& context) { return make_new_game(context, record); };
    };
    CHECK(help_has(game(two_people()), "skip to the end"));
    CHECK_FALSE(help_has(game(two_people(morris_game())), "cascade"));
    CHECK_FALSE(help_has([](Context& context) { return make_lesson(context, morris_game(), 0); }, "cascade"));
    CHECK_FALSE(
        help_has([](Context& context) { return make_study(context, two_people(morris_game())); }, "cascade"));
    CHECK(help_has(game(against_seat()), "move now"));
    CHECK_FALSE(help_has(game(two_people()), "move now"));
    const auto watched = game(controller::new_game(Position::start(morris_game()), {{Level{1}}, {Level{1}}}));
    CHECK(help_has(watched, "pause or play"));
    CHECK_FALSE(help_has(watched, "move the cursor"));
}

TEST_CASE("a bad --save path shows its reason, beside a fault in the settings") {
    Driver driver;
    driver.context.settings = {records::Preferences(driver.home.put("wrong.txt", "speed = warp\n")), {}};
    controller::Saver saver;
    saver.keep_in("/missing/game.pgn");
    driver.start(make_game(driver.context, controller::Match(two_people()), std::move(saver)));
    CHECK(driver.shows("No such file or directory"));
    CHECK(driver.shows("\"warp\""));
    CHECK_FALSE(driver.press(Key::Left).shows("\"warp\""));
}

TEST_CASE("notices that don't fit, or come while the window is too small, wait their turn") {
    Driver driver("off", {10, 5});
    driver.start();
    for (int number = 1; number <= 10; ++number) driver.context.notices.post(concat("Notice ", number, '.'));
    driver.press(Key::Down).context.window = full_window;
    CHECK(driver.shows("Notice 1."));
    CHECK(driver.shows("2 more after the next key."));
    CHECK(driver.press(Key::Down).shows("Notice 10."));
    CHECK_FALSE(driver.shows("Notice 1."));
}
