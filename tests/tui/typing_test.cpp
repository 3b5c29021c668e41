// Moves that are typed or pasted.
#include <doctest/doctest.h>

#include "archived.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "tui/driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

const records::Record about_to_slide =
    controller::new_game(morris_at("XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0"));

/// The moves of the newest game in the autosave.
std::string autosaved_moves(Driver& driver) {
    const auto games = games_in(driver.context.archive);
    if (games.empty()) return "";
    const History& history = games.front().record.history;
    return moves_text(history.game(), history.moves());
}

}  // namespace

TEST_CASE("every form of a move can be typed, and none changes a setting") {
    for (const char* text : {"a7-d7f4-e4a4-a7xf2", "A7-D7 F4-E4 A4-A7XF2 ", "a7 d7 f4 e4 a4 a7 f2",
                             "a7d7f4e4a4a7f2", "a7-d7! f4-e4!! a4-a7!xf2", "a7,d7, f4,e4, a4,a7,f2",
                             "a7 - d7 f4- e4 a4 -a7 x f2", "1. a7-d7 f4-e4 2. a4-a7xf2"}) {
        CAPTURE(text);
        Driver driver;
        driver.start(about_to_slide).type(text);
        CHECK(autosaved_moves(driver) == "a7-d7 f4-e4 a4-a7xf2");
        CHECK(!std::filesystem::exists(driver.home / "settings.txt"));
    }
}

TEST_CASE("a move shows as it is typed, however slowly, and Backspace takes a character back") {
    Driver driver("off");
    driver.start(about_to_slide);
    const std::string move = "a7-d";
    for (std::size_t length = 1; length <= move.size(); ++length)
        CHECK(driver.wait(5s)
                  .type(move.substr(length - 1, 1))
                  .shows(fmt::format("Move: {}_", move.substr(0, length))));
    CHECK(driver.press(Key::Backspace).shows("Move: a7-_"));
    CHECK(!driver.type("d7").shows("Move: "));
    CHECK(autosaved_moves(driver) == "a7-d7");
}

TEST_CASE("a typed move that is wrong says why, and its tail is no other move") {
    Driver driver("off");
    driver.start(about_to_slide);
    CHECK(driver.type("b4-c4").shows("The piece on b4 belongs to O."));
    CHECK(driver.type(" a7-a4").shows("A4 is occupied."));
    CHECK(driver.type(" a7-d7xb4").shows("This move earns no capture."));
    CHECK(autosaved_moves(driver) == "a7-d7");

    Driver placing("off");
    placing.start(controller::new_game(Position::start(morris_game())));
    CHECK(placing.type("d2-b2").shows("A piece must be placed here, not moved."));
    placing.type(" d4").wait(5s).press(Key::Left).type("d4").wait(5s).press(Key::Enter);
    CHECK(autosaved_moves(placing) == "d2");
}

TEST_CASE("Space and Enter end a typed move, and a moment later Enter plays again") {
    Driver driver("off");
    driver.start(controller::new_game(Position::start(kaos_game()))).type("5 1 9").press(Key::Enter);
    CHECK(autosaved_moves(driver) == "5 1 9");
    driver.type("3").wait(2s).press(Key::Enter);
    CHECK(autosaved_moves(driver) == "5 1 9 3 3");
}

TEST_CASE("pasted moves are played, whole or not at all") {
    Driver driver;
    driver.start(controller::new_game(Position::start(kaos_game()))).paste("5 1 9 3 7 2");
    CHECK(autosaved_moves(driver) == "5 1 9 3 7 2");
    CHECK(driver.paste("4 6 0").shows("Paste refused: 0: there is no square 0."));
    CHECK(driver.paste("Save the quiet ones, o.")
              .shows("Paste refused: it is not moves, a game or a position."));
    CHECK(driver.paste(std::string(longest_paste + 1, '5')).shows("longer than the limit of 1 MB"));
    CHECK(autosaved_moves(driver) == "5 1 9 3 7 2");
}

TEST_CASE("a pasted game is opened only if the player says so") {
    const std::string game = records::record_text(records::play_on(about_to_slide, "a7-d7").record);
    Driver driver("off");
    driver.start(controller::new_game(Position::start(kaos_game()))).type("5").paste(game);
    CHECK(driver.shows("Pasted game"));
    CHECK(driver.press(Key::Escape).shows("last move: X 5"));
    CHECK(driver.paste(game).press(Key::Enter).shows("last move: X a7-d7"));
    CHECK(driver.leave_game().shows("Continue"));

    CHECK(driver.paste("hello").shows("Paste refused: "));
    CHECK(driver.paste("XOO/./././././././. O").shows("Pasted position"));
}

TEST_CASE("a paused cascade outlasts a paste, whose moves are not played") {
    Driver driver;
    driver.start(controller::new_game(kaos_at("XOX/./././././././. O"))).type("1 ");
    CHECK(driver.paste("hello").shows("PAUSED"));
    CHECK(driver.paste("9").press(Key::Escape).wait(1s).press(Key::Enter).wait(1s).shows("topple"));
    CHECK_FALSE(driver.shows("X 9"));
}

TEST_CASE("the board has no cursor while a paste is on offer") {
    Driver driver("off");
    driver.start(controller::new_game(Position::start(kaos_game())));
    CHECK(driver.shows("▇x▇"));
    CHECK(!driver.paste("1. d2").shows("▇x▇"));
    CHECK(driver.press(Key::Escape).shows("▇x▇"));
}

TEST_CASE("a puzzle takes one pasted move at a time") {
    Driver driver("off");
    driver.start(make_puzzle(driver.context, engine::puzzles(kaos_game()), 30));
    CHECK(driver.paste("1 2").shows("Paste refused: this board takes one move"));
}
