// The table of keys, and the notices.
#include <doctest/doctest.h>

#include "archived.hpp"
#include "controller/harness.hpp"
#include "driver.hpp"
#include "millstack/records/reader.hpp"
#include "tui/widgets/chrome.hpp"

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
    CHECK(help_has(game(two_people()), "one topple back"));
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
    saver.add_target(records::SaveFile("/missing/game.pgn"));
    driver.start(make_game(driver.context, controller::Match(two_people()), std::move(saver)));
    CHECK(driver.shows("No such file or directory"));
    CHECK(driver.shows("\"warp\""));
    CHECK_FALSE(driver.press(Key::Left).shows("\"warp\""));
}

TEST_CASE("notices that don't fit, or come while the window is too small, wait their turn") {
    Driver driver("off", {10, 5});
    driver.start();
    for (int number = 1; number <= 10; ++number)
        driver.context.notices.post(fmt::format("Notice {}.", number));
    driver.press(Key::Down).context.window = full_window;
    CHECK(driver.shows("Notice 1."));
    CHECK(driver.shows("2 more after the next key."));
    CHECK(driver.press(Key::Down).shows("Notice 10."));
    CHECK_FALSE(driver.shows("Notice 1."));
}

TEST_CASE("Space never places a Kaos piece, however late it comes") {
    Driver driver("step");
    driver.start(records::play_on(two_people(), "5 5 5").record).press(Key::Enter);
    for (int press = 0; press < 10; ++press) driver.wait(700ms).type(" ");
    driver.wait(1h).press(Key::Right).type(" ");
    CHECK(driver.shows("Enter places a piece."));
    CHECK(games_in(driver.context.archive).at(0).record.history.length() == 4);
}

TEST_CASE("a mistyped move changes no setting") {
    const auto changes_settings = [](const Game& game, std::string_view moves, std::string_view first,
                                     std::string_view then, bool study) {
        Driver driver;
        const records::Record record = records::play_on(two_people(game), moves).record;
        driver.start(study ? make_study(driver.context, record, {.at_ply = record.history.length()})
                           : make_new_game(driver.context, record));
        driver.type(first).wait(5s).type(then);
        const Settings stored(records::Preferences(driver.home / "settings.txt"), {});
        return stored.speed() != Speed::Normal || !stored.engine();
    };
    for (const bool study : {false, true}) {
        CHECK_FALSE(changes_settings(morris_game(), "a1 b2 a4 b4", "a7", "b2-d2", study));
        CHECK_FALSE(changes_settings(morris_game(), "a1 b2", "d2", "-d3=", study));
        CHECK_FALSE(changes_settings(morris_game(), "a1 b2", "", "di", study));
        CHECK_FALSE(changes_settings(kaos_game(), "5 5", "1", "-5-5-1", study));
    }
}

TEST_CASE("a letter of the game screen has no other meaning on the study board or in the editor") {
    Driver driver;
    const auto study = make_study(driver.context, two_people(morris_game()));
    const auto editor = make_editor(driver.context, Position::start(morris_game()));
    const auto lesson = make_lesson(driver.context, kaos_game(), 0);
    const auto is_bound = [](const ScenePtr& scene, char key) {
        return std::ranges::any_of(scene->keys().help(), [&](const KeyTable::HelpRow& row) {
            return std::ranges::count(words_of(row.keys), std::string(1, key)) > 0;
        });
    };
    for (const char key : std::string_view("imtwp")) CHECK_FALSE(is_bound(study, key));
    for (const char key : std::string_view("imrtwps")) CHECK_FALSE(is_bound(editor, key));
    for (const char key : std::string_view("mrtn")) CHECK_FALSE(is_bound(lesson, key));
    CHECK(is_bound(study, 'n'));
}
