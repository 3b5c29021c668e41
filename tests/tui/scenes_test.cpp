// Menus, the computer and saving.
#include <doctest/doctest.h>

#include <csignal>

#include "archived.hpp"
#include "driver.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "records/mishaps.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

const Position kaos_start = Position::start(kaos_game());

}  // namespace

TEST_CASE("the computer answers, undo goes back to the person, hints win, and a rematch swaps the sides") {
    Driver driver;
    driver.start(controller::new_game(Position::start(kaos_game(), "4"), {{}, {Level{1}}})).type("5");
    CHECK(driver.comes_to_show("last move: O"));
    CHECK(driver.type("u").shows("No moves yet"));
    for (int move = 1; move <= 4; ++move) {
        REQUIRE(driver.type("i").comes_to_show("Hint: "));
        REQUIRE(driver.press(Key::Enter).comes_to_show(move < 4 ? "Your move." : "You win!"));
    }
    SUBCASE("at the same level") {
        CHECK(driver.wait(10s).type("n").shows("X  Level 1"));
    }
    SUBCASE("at the next") {
        CHECK(driver.wait(10s).type("t").shows("X  Level 2"));
        CHECK(driver.context.settings.level() == Level{2});
    }
}

TEST_CASE("a hint leads the cursor through a slide and its capture, whatever was typed or selected") {
    Driver driver("off");
    driver.start(controller::new_game(morris_at("XX./.../O../OO..XX/.../.../..X X 0 0"))).type("1");
    CHECK(driver.shows("There is no point 1. They run from a1 to g7."));
    REQUIRE(driver.type("g7bi").comes_to_show("Hint: move a4 to a7."));
    CHECK(driver.press(Key::Enter).press(Key::Enter).press(Key::Enter).shows("X wins!"));
}

TEST_CASE("a file can be opened from the menu, and a bad one says why") {
    Driver driver("off");
    driver.start().open("Past games").open("Open a file");
    const std::string file = driver.home / "g";
    CHECK(driver.type(file).press(Key::Enter).shows("directory"));
    driver.home.put("g", "[Game \"morris\"] d2 f4");
    CHECK(driver.press(Key::Enter).shows("last move: O f4"));
}

TEST_CASE("a small window drops whole sentences, never half of one") {
    Driver driver("off", smallest_window);
    driver.start(controller::new_game(kaos_start)).type("r");
    CHECK(driver.shows("X to move. Place a piece."));
    CHECK_FALSE(driver.shows("X deals"));
}

TEST_CASE("while the computer thinks, a typed point is only a premove, and m ends the thinking") {
    Driver driver;
    driver.start(controller::new_game(Position::start(morris_game()), {{Level{6}}, {}}))
        .type("a1")
        .press(Key::Enter);
    CHECK(driver.shows("Level 6 is thinking."));
    CHECK(driver.shows("Premove: a1."));
    driver.press(Key::Escape).type("m");
    CHECK(driver.comes_to_show("Your move."));
    CHECK_FALSE(driver.shows("last move: O"));
}

TEST_CASE("Watch shows a chain of nine topples, and can be paused and stepped") {
    Driver driver;
    driver.start().open("Learn").open("Watch").type(" ").wait(60s);
    CHECK(driver.shows("No moves yet"));
    CHECK(driver.press(Key::Right).wait(60s).wait(60s).shows("last move: X"));
    CHECK(driver.type(" ").comes_to_show("A chain of 9!"));
    CHECK(games_in(driver.context.archive).empty());
}

TEST_CASE("a new game leaves an unfinished one among the past games") {
    Driver driver("off");
    driver.start(controller::new_game(Position::start(morris_game()))).type("d2").leave_game();
    driver.open("Play Kaos").press(Key::Enter).type("5").leave_game();
    driver.open("Past games").press(Key::Down).press(Key::Enter);
    CHECK(driver.shows("last move: X d2"));
}

TEST_CASE("saving asks before it replaces another file") {
    Driver driver("off");
    const std::string file = driver.home.put("quiet.pgn", "precious");
    driver.start(controller::new_game(kaos_start))
        .type("5s")
        .type(file + "é")
        .press(Key::Backspace)
        .press(Key::Enter);
    REQUIRE(driver.shows("Replace it?"));
    CHECK(driver.type("n").shows("File name"));
    CHECK(records::read_file(file) == "precious");
    CHECK(driver.press(Key::Enter).type("y").shows("Saved to"));
    CHECK(records::load_record(file).record.history.length() == 1);
}

TEST_CASE("a full disk is a message, and the game goes on") {
    std::signal(SIGXFSZ, SIG_IGN);
    Driver driver("off");
    driver.start(controller::new_game(kaos_start));
    std::string first;
    std::string second;
    {
        const FullDisk full;
        first = driver.type("5").screen();
        second = driver.type("p4").screen();
    }
    CHECK(first.find("Not saved: ") != std::string::npos);
    CHECK(second.find("NOT SAVED") != std::string::npos);
    CHECK_FALSE(driver.type("3").shows("NOT SAVED"));
    CHECK(games_in(driver.context.archive).at(0).record.history.length() == 3);
}

TEST_CASE("a changed setting is remembered, and a wrong one in the file is named") {
    Driver driver;
    CHECK(driver.start().open("Settings").press(Key::Right).shows("high-contrast"));
    CHECK(Settings(records::Preferences(driver.home / "settings.txt"), {}).get(setting::theme()) ==
          "high-contrast");

    const Settings wrong(records::Preferences(driver.home.put("wrong.txt", "speed = warp\n")), {});
    CHECK(wrong.speed() == Speed::Normal);
    CHECK(wrong.warning().find("\"warp\"") != std::string::npos);
}

TEST_CASE("the settings and progress of version 1 mean what they meant") {
    Driver driver;
    const Settings settings(
        records::Preferences(driver.home.put("old-settings.txt", fixture("version-1-settings.txt"))), {});
    CHECK(settings.warning().empty());
    CHECK(settings.get(setting::theme()) == "high-contrast");
    CHECK(settings.glyphs() == Glyphs::Ascii);
    CHECK(settings.speed() == Speed::Fast);
    CHECK(settings.board_style() == BoardStyle::Handout);
    CHECK(settings.get(setting::preview()) == "off");
    CHECK(settings.level() == Level{2});
    CHECK(settings.get(setting::variant(kaos_game())) == "4");
    CHECK(settings.get(setting::variant(morris_game())) == "standard");

    driver.context.progress =
        records::Preferences(driver.home.put("old-progress.txt", fixture("version-1-progress.txt")));
    CHECK(driver.start().open("Learn").shows("done √"));
    CHECK(driver.press(Key::Escape).open("Puzzles").shows(" 1 of "));
}

TEST_CASE("the move list scrolls back to the first move") {
    Driver driver;
    const History game = random_game(Position::start(morris_game()), 1, 60);
    const std::string first = move_text(morris_game(), game.moves()[0]);
    driver.start({game});
    CHECK_FALSE(driver.shows("  1. " + first));
    for (int page = 0; page < 5; ++page) driver.press(Key::PageUp);
    CHECK(driver.shows("  1. " + first));
    CHECK_FALSE(driver.press(Key::WheelDown).shows("  1. " + first));
}

TEST_CASE("help tells the rules in force") {
    Driver driver;
    driver.start(controller::new_game(Position::start(morris_game(), "standard"))).type("?");
    CHECK(driver.shows("you may fly"));
    CHECK(driver.press(Key::Escape).shows("X to move."));
}

TEST_CASE("every screen of the menu has an ASCII look, at every size") {
    for (const std::string_view label :
         {"Play Kaos", "Play Nine", "Learn", "Puzzles", "Study", "Past games", "Settings"}) {
        for (const Size window : {smallest_window, full_window, Size{170, 50}}) {
            Driver driver("normal", window);
            driver.start().open(label);
            for (int deeper = 0; deeper < 4; ++deeper, driver.press(Key::Enter)) {
                const std::string fancy = driver.screen();
                const std::string plain = driver.screen(ascii_mode);
                CHECK(std::ranges::count(plain, '?') == std::ranges::count(fancy, '?'));
            }
        }
    }
}

TEST_CASE("the menu seats a person or any level, and remembers the level") {
    Driver driver("off");
    driver.start(make_setup(driver.context, kaos_game())).press(Key::Down).press(Key::Down);
    CHECK_FALSE(driver.press(Key::Left).shows("Level"));
    CHECK(driver.press(Key::Left).shows("Host the game"));
    CHECK(driver.press(Key::Left).shows("Level 6"));
    CHECK(driver.context.settings.level() == Level{1});
    CHECK(driver.press(Key::Home).press(Key::Enter).shows("O  Level 6"));
    CHECK(driver.context.settings.level() == Level{6});
}

TEST_CASE("a replay ends by saying who won and why") {
    const std::vector<std::pair<Outcome, std::string>> endings{
        {{Side::O, Ending::Resignation}, "O wins! X resigned."},
        {{Side::X, Ending::Time}, "X wins! O ran out of time."},
        {{std::nullopt, Ending::Declared}, "The players agreed."}};
    for (const auto& [outcome, words] : endings) {
        records::Record record{played(kaos_start, "5 4")};
        record.declared = outcome;
        Driver driver;
        CHECK(driver.start(make_study(driver.context, record)).press(Key::End).shows(words));
    }
}
