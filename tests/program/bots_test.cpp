// Bots and matches, through the real program.
#include <doctest/doctest.h>
#include <poll.h>
#include <sys/stat.h>

#include <csignal>

#include "build_kind.hpp"
#include "millstack/support/descriptor.hpp"
#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

const std::string examples = PROJECT_FOLDER "/docs/examples/";

}  // namespace

TEST_CASE("the example bots play both games to the end, and the games can be kept") {
    const Scratch scratch;
    REQUIRE(std::system(fmt::format("cc -Wall -Werror -o {} {}", quoted_path(scratch / "bot"),
                                    quoted_path(examples + "bot.c"))
                            .c_str()) == 0);
    for (const std::string game : {"kaos", "morris"}) {
        const std::string command = fmt::format(
            "match {} \"bot:{}\" \"bot:python3 {}\" --games 2 --json --save {}", game,
            quoted_path(scratch / "bot"), quoted_path(examples + "bot.py"), quoted_path(scratch / game));
        const Result result = run(command);
        CHECK(result.errors.empty());
        CHECK(contains(result.out, R"("first": "bot", "second": "bot.py")"));
        CHECK(contains(result.out, R"("games": 2, "complete": true, "wins": )"));
        CHECK(contains(contents(scratch / game / "game-2.pgn"), "[X \"human\"]\n[XName \"bot.py\"]"));
        CHECK(contains(run(command).errors, "game-1.pgn exists"));
    }
}

TEST_CASE("a match gives its score with an interval, names each forfeit, and seats no person") {
    const Result result = run("match kaos 2 bot:false --games 2 --seed 5");
    CHECK(result.out ==
          "Level 2 against false, 2 games, seed 5:\n2 won, 0 drawn, 0 lost: 100.0% (95% confidence: 15.8% to "
          "100.0%)\n"
          "2 games ended in a forfeit.\n");
    CHECK(contains(run("match kaos 2 bot:false --games 2 --json").out,
                   R"("forfeits": 2, "score": 1.0, "low": 0.1581, "high": 1.0)"));
    CHECK(
        result.errors.starts_with("Game 1: false (O) forfeits: it ended with status 1.\nGame 2: false (X)"));
    CHECK(run("match kaos 2 human").status == 2);
    CHECK(run("match kaos 2 perfect").status == 2);
    CHECK(run("match kaos 2 bot:/nonexistent").status == 1);
}

TEST_CASE("three players get standings and a cross table, and two files of one name are told apart") {
    const Scratch scratch;
    const std::string players = "2 bot:ann/false bot:=bob/false --games 2 --seed 5";
    CHECK(run("match kaos " + players)
              .out.starts_with("A round robin of 3 players, 6 games, seed 5:\n\n"
                               "Rank  Player      Points  Won  Drawn  Lost  Forfeits   Score\n"
                               "   1  Level 2        4.0    4      0     0         0  100.0%\n"
                               "   2  ann/false      0.0    0      0     4         4    0.0%\n"
                               "   2  =bob/false     0.0    0      0     4         4    0.0%\n\n"
                               "   Points against  1  2  3\n"
                               "1  Level 2         -  2  2\n"));
    CHECK(contains(run("match kaos --csv " + players).out, "\n2,'=bob/false,0,4,0,0,4,4,0.0000,yes,0,0,\n"));
    CHECK(contains(run("match kaos --json " + players).out,
                   R"("standings": [{"rank": 1, "name": "Level 2", "points": 4.0,)"));

    CHECK(run("match kaos 1 1 1 --games 4 --save " + quoted_path(scratch.folder())).status == 0);
    CHECK(exists(scratch / "game-12.pgn"));
    CHECK(contains(run("kaos -x bot:/usr/bin/true -o bot:/bin/true").out, "usr/true (X) forfeits"));
    CHECK(run("match kaos 1").status == 2);
    CHECK(run("match kaos 1 2 3 --json --csv").status == 2);
}

TEST_CASE("a saved game never starts a bot") {
    const Scratch scratch;
    const auto script = scratch.put(
        "bot.sh", fmt::format("touch {}; grep -q ^go; echo 1; sleep 60", quoted_path(scratch / "ran")));
    const std::string file = quoted_path(scratch / "game.pgn");
    CHECK(contains(run(fmt::format("kaos -o \"bot:sh {}\" --save {}", quoted_path(script), file), "5").out,
                   ": 1\n"));
    REQUIRE(std::filesystem::remove(scratch / "ran"));
    CHECK(run("kaos --load " + file, "2 3").status == 0);
    CHECK(run("replay " +
              quoted_path(scratch.put(
                  "forged.pgn", fmt::format("[Game \"kaos\"]\n[O \"bot:sh {}\"]\n5 *", script.string()))))
              .status == 1);
    CHECK_FALSE(exists(scratch / "ran"));
}

TEST_CASE("a bot's errors stay off the screen, and neither it nor its children outlive a kill" *
          doctest::skip(emulated)) {
    const Scratch scratch;
    REQUIRE(mkfifo((scratch / "alive").c_str(), 0600) == 0);
    const Descriptor alive(scratch / "alive", O_RDONLY | O_NONBLOCK);
    const auto script = scratch.put(
        "bot.sh", fmt::format("exec 3>{}; setsid sleep 100 & echo NOISE >&2; grep -q ^go; echo 1; sleep 100",
                              quoted_path(scratch / "alive")));
    Console console({{"kaos", "-x", "bot:timeout 100 sh " + quoted_path(script)}});
    REQUIRE(console.shows("Your move"));
    CHECK_FALSE(contains(console.output(), "NOISE"));
    console.signal(SIGKILL);
    pollfd ended{alive.number(), POLLIN};
    CHECK(poll(&ended, 1, 30'000) == 1);
}
