// Whole games in the real binary, by keys and mouse.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

/// Presses arrows, written as ^ v < >, and Enter, written as a dot.
void press(Console& console, std::string_view keys) {
    for (const char name : keys) {
        if (name == ' ') continue;
        console.send(name == '^'   ? key::up
                     : name == 'v' ? key::down
                     : name == '<' ? key::left
                     : name == '>' ? key::right
                                   : key::enter);
    }
}

void click_on(Console& console, std::string_view text) {
    REQUIRE(console.shows(text));
    const auto [column, row] = console.find(text);
    console.send(key::click(column, row));
}

}  // namespace

TEST_CASE("Kaos is played to a win with the arrow keys") {
    Console console({{"kaos", "--pieces", "4"}});
    REQUIRE(console.shows("X to move."));
    press(console, ". ^. <. v. v. >. >.");
    CHECK(console.shows("X wins! X's hand is empty."));
    CHECK(console.shows("last move: X 9"));
    console.send("n");
    CHECK(console.shows("X to move."));
    console.send("q");
    CHECK(console.exit_status() == 0);
    CHECK(console.restored());
}

TEST_CASE("Morris is played to a win with the arrow keys") {
    Console console({{"morris", "--speed", "off", "--position", "X../.../.../....../.../.O./OO. X 2 0"}});
    REQUIRE(console.shows("X to move. Place a piece"));
    press(console, "^. .>.");
    REQUIRE(console.shows("last move: O f4-f6"));
    press(console, "^^^^>>. .");
    CHECK(console.shows("X wins! O has fewer than three pieces."));
}

TEST_CASE("a cascade goes by one piece at a time") {
    Console console({{"kaos", "--speed", "step", "--moves", "1 1 1 2 2 2 4 4 4 5 5 5"}});
    REQUIRE(console.shows("X to move."));
    console.send("1");
    CHECK(console.shows("X goes down, from 1 to 4."));
    CHECK(console.shows("1st: square 1 is falling"));
    console.send(key::right);
    CHECK(console.shows("X goes left, off the board and home."));
    CHECK(console.shows(" next "));
    console.send(key::left);
    CHECK(console.shows("X goes down, from 1 to 4."));
    console.send(key::enter);
    CHECK(console.shows("O to move."));
}

TEST_CASE("two key presses start a game against the gentlest level, and the mouse plays it") {
    Console console({{"--speed", "off"}});
    REQUIRE(console.shows("Play Kaos"));
    press(console, "..");
    CHECK(console.shows("Level 1"));
    REQUIRE(console.shows("Your move."));
    click_on(console, " 7  ");
    CHECK(console.shows(" 1. 7 "));
    CHECK(console.shows("last move: O"));
    REQUIRE(console.shows("u undo  i hint"));  // The bar is drawn last, and was another while O thought.
    click_on(console, "u undo");
    CHECK(console.shows("No moves yet"));
    console.send("5q");
    CHECK(console.shows("Your game is kept."));
}

TEST_CASE("a Morris stone is dragged with the mouse") {
    Console console({{"morris", "--position", "X../.../.../.OO.../O../.../.XX X 0 0"}});
    REQUIRE(console.shows("q quit"));
    const auto place = [&](std::string_view row, std::string_view column) {
        return std::pair(console.find(column).first, console.find(row).second);
    };
    console.send(key::drag(place("A", "1"), place("A", "4")));
    CHECK(console.shows("last move: X a1-a4"));
}

TEST_CASE("after kill -9 or a closed window, the menu's first entry continues the game") {
    const Scratch state;
    const std::vector<std::string> environment{"XDG_STATE_HOME=" + state.folder().string()};
    Console first({{"morris"}, environment});
    REQUIRE(first.shows("X to move."));
    first.send("d2f4b6");
    REQUIRE(first.shows("last move: X b6"));
    SUBCASE("killed") {
        first.signal(SIGKILL);
    }
    SUBCASE("closed") {
        first.hang_up();
    }
    REQUIRE(first.exit_status());

    Console second({{}, environment});
    REQUIRE(second.shows("► Continue"));
    second.send(key::enter);
    CHECK(second.shows("last move: X b6"));
    second.send("u");
    CHECK(second.shows("last move: O f4"));
}

TEST_CASE("settings are remembered, but never change plain output") {
    const Scratch config;
    const std::vector<std::string> environment{"XDG_CONFIG_HOME=" + config.folder().string()};
    Console first({{}, environment});
    click_on(first, "Play Nine");
    click_on(first, "classic");
    REQUIRE(first.shows("standard"));
    // The screen doesn't wait for the disk.
    REQUIRE(first.until([&] { return contains(contents(config / "millstack/settings.txt"), "standard"); }));

    CHECK(Console({{"morris"}, environment}).shows("standard rules"));
    CHECK(Console({{"morris", "--rules", "classic"}, environment}).shows("classic rules"));
    CHECK(Console({{"morris", "--plain"}, environment, 80, 50}).shows("classic rules"));
}

TEST_CASE("study by itself opens the Study menu") {
    Console console({{"study"}});
    CHECK(console.shows("Set up a position"));
}

TEST_CASE("the study board sends a copy to the clipboard, and its Delete key deletes") {
    Console console({{"study", "kaos", "--moves", "5 1", "--speed", "off"}});
    REQUIRE(console.shows("q quit"));
    console.send("\x1b[3~");
    REQUIRE(console.shows("1. O 1 will go."));
    console.send("y" + key::escape + "c");
    REQUIRE(console.shows("././././X/./././. O"));
    CHECK(console.until(
        [&] { return contains(console.output(), "\x1b]52;c;Li8uLy4vLi9YLy4vLi8uLy4gTw==\a"); }));
    console.send("qq");
    CHECK(console.exit_status() == 0);
}
