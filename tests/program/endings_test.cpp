// Games that end away from the board, in the real binary: each is saved, and loads in both views.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

TEST_CASE("a game is resigned, drawn or lost on time, and loads as that") {
    const std::vector<std::pair<std::string, std::string>> first_moves{{"kaos", "5"}, {"morris", "d2"}};
    struct Case {
        std::string clock, keys, words, result, plain_result;
    };
    const std::string resign = key::down + key::enter + "y";
    const std::vector<Case> cases{
        {"off", resign, "resign", "Ann (X) wins! O resigned.", "Player X wins!"},
        {"60+1", key::down + resign, "draw yes", "A draw. The players agreed.", "The game is a draw."},
        {"0.005+0", "", "", "Ann (X) wins! O ran out of time.", "Player X wins!"}};
    for (const auto& [game, move] : first_moves) {
        for (const Case& ending : cases) {
            for (const bool plain : {false, true}) {
                const Scratch scratch;
                const std::string file = scratch / "game.pgn";
                CAPTURE(ending.result);
                CAPTURE(plain);
                Console console({{game, "--moves", move, "--clock", ending.clock, "--x-name", "Ann", "--save",
                                  file, plain ? "--plain" : "--ascii"}});
                if (plain && !ending.words.empty()) console.send(ending.words + "\n");
                if (!plain && !ending.keys.empty()) {
                    REQUIRE(console.shows("esc menu"));
                    console.send(key::escape);
                    REQUIRE(console.shows("Offer a draw"));
                    console.send(ending.keys);
                }
                REQUIRE(console.shows(plain ? ending.plain_result : ending.result));
                if (!plain) console.send("q");
                CHECK(console.exit_status() == 0);

                CHECK(Console({{game, "--load", file}}).shows(ending.result));
                CHECK(contains(run(fmt::format("{} --load '{}'", game, file)).out, ending.plain_result));
            }
        }
    }
}

TEST_CASE("a timed game that is ended by a signal keeps its time, and goes on at a key") {
    const Scratch state;
    const std::vector<std::string> environment{"XDG_STATE_HOME=" + state.folder().string()};
    Console first({{"kaos", "--clock", "60+0", "--speed", "off"}, environment});
    REQUIRE(first.shows("X to move."));
    first.send("5");
    REQUIRE(first.until(
        [&] { return contains(first.screen(), "O to move.") && contains(first.screen(), "► 59:"); }));
    first.signal(SIGTERM);
    REQUIRE(first.exit_status());

    Console second({{}, environment});
    REQUIRE(second.shows("► Continue"));
    second.send(key::enter);
    CHECK(second.shows("Press any key to start the clocks."));
    CHECK(second.shows("  59:"));
    second.send(" ");
    CHECK(second.shows("► 59:"));
}
