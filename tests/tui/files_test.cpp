// The file dialogs, and leaving a game that can't be saved.
#include <doctest/doctest.h>

#include "archived.hpp"
#include "millstack/records/files.hpp"
#include "tui/driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// A game of one move, whose autosave fails while a file stands where its folder should be.
struct UnsavedGame {
    Driver driver{"off"};

    UnsavedGame() {
        driver.home.put("state", "");
        driver.start(controller::new_game(Position::start(kaos_game()))).type("5");
    }
};

}  // namespace

TEST_CASE("the file dialog lists the folder, and Tab completes a name") {
    Driver driver;
    std::filesystem::create_directory(driver.home / "club");
    driver.home.put("club/round-é.txt", "d2 d6");
    driver.home.put("club/round-è.txt", "");
    driver.home.put("club/.hidden", "");
    driver.home.put("club/\x1b[2J", "");
    driver.start(make_open_dialog(driver.context, make_opened))
        .paste(fmt::format("'{}'\n", (driver.home / "cl").string()));
    CHECK(driver.press(Key::Tab).shows("club/_"));
    CHECK(driver.shows("round-è.txt"));
    CHECK(driver.shows("?[2J"));
    CHECK(!driver.shows(".hidden"));
    CHECK(driver.type("r").press(Key::Tab).shows("club/round-_"));
    CHECK(driver.type("z").shows("No file's name begins so."));
    CHECK(driver.press(Key::Backspace).press(Key::Down).press(Key::Down).shows("club/round-é.txt_"));
    CHECK(driver.click_on("round-è").shows("club/round-è.txt_"));
    CHECK(driver.press(Key::Down).press(Key::Enter).shows("last move: O d6"));
}

TEST_CASE("a dialog takes a paste of one line, up to its limit") {
    Driver driver;
    driver.start(make_open_dialog(driver.context, make_opened));
    CHECK(driver.paste(std::string(2000, 'a') + "end").shows("aaaend_"));
    CHECK(driver.paste("one\rtwo").shows("it is more than one line"));
    CHECK(driver.paste(std::string(3000, 'b')).shows("longer than the limit of 4096 bytes"));
    CHECK(driver.shows("aaaend_"));
}

TEST_CASE("saving asks before it replaces a file that has changed since") {
    Driver driver("off");
    driver.start(controller::new_game(Position::start(kaos_game()))).type("5");
    driver.type("s").paste((driver.home / "game.pgn").string()).press(Key::Enter);
    CHECK(driver.type("s").press(Key::Enter).shows("Saved to"));
    driver.home.put("game.pgn", "notes");
    CHECK(driver.type("s").press(Key::Enter).shows("That file has changed since it was saved."));
}

TEST_CASE_FIXTURE(UnsavedGame, "no way out of a game drops unsaved moves without asking") {
    const auto asks = [&] {
        return driver.shows("Leave anyway") && driver.type("n").shows("last move: X 5");
    };
    driver.type("q");
    CHECK(asks());
    driver.leave_game();
    CHECK(asks());
    driver.paste("1. d2").type("y");
    CHECK(asks());
    driver.pick("Resign").type("yn");
    CHECK(asks());
    CHECK(driver.context.unsaved_games.empty());
}

TEST_CASE_FIXTURE(UnsavedGame, "quitting tries the save again") {
    CHECK(driver.type("qj ").shows("Leave anyway"));
    std::filesystem::remove(driver.home / "state");
    CHECK(driver.type("j ").app->finished());
    CHECK(games_in(driver.context.archive).at(0).record.history.length() == 1);
    CHECK(driver.context.unsaved_games.empty());
}

TEST_CASE_FIXTURE(UnsavedGame, "a game that is saved elsewhere is left without a question") {
    driver.type("s").paste((driver.home / "game.pgn").string()).press(Key::Enter);
    CHECK(driver.type("q").app->finished());
    CHECK(driver.context.unsaved_games.empty());
}

TEST_CASE_FIXTURE(UnsavedGame, "a game that is left all the same is kept for printing") {
    SUBCASE("by its answer") {
        driver.type("qy");
    }
    SUBCASE("by a second q") {
        driver.type("qq");
    }
    SUBCASE("in a window too small to ask") {
        driver.context.window = {10, 5};
        driver.type("q");
    }
    CHECK(driver.app->finished());
    CHECK(driver.context.unsaved_games.at(0).history.length() == 1);
}

TEST_CASE("a file of several games opens as a list, and a study of one is saved among the others") {
    Driver driver("off");
    const auto file = driver.home.put(
        "club.pgn", "1. d2 d6 1-0\n\n[White \"Ann\"]\n1. a1 {[%clk 0:01:00] bold} b2 0-1\n\n1. a1 a1\n");
    driver.start(make_open_dialog(driver.context, make_study)).paste(file).press(Key::Enter);
    for (const char* text :
         {"3 games in club.pgn", "1. Morris: d2 d6", "X won", "2. Ann v Player O", "3. Can't be read"})
        CHECK(driver.shows(text));
    CHECK(driver.press(Key::End).shows("a1 is occupied"));
    CHECK(driver.shows("Line 6: a1: "));

    driver.press(Key::Up).press(Key::Enter).press(Key::Right);
    CHECK(driver.shows("bold"));
    CHECK_FALSE(driver.shows("%clk"));
    CHECK(driver.type("g7s").press(Key::Enter).shows("That file holds 3 games. Replace game 2"));
    CHECK(driver.type("y").leave_game().shows("3 games in club.pgn"));
    const std::string saved = records::read_file(file);
    CHECK(saved.starts_with("1. d2 d6 1-0\n\n[Format"));
    CHECK(saved.ends_with("1. a1 {[%clk 0:01:00] bold} 1... b2 (1... g7) 0-1\n\n1. a1 a1\n"));
}
