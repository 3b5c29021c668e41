// The ways out that must leave nothing behind and lose nothing.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

const std::string show_next_line = R"(echo ended; read -r line; echo "shell got <$line>")";

/// The line that the shell reads if `first` ends or stops the program, and more of a paste follows a pause.
std::string left_for_shell(std::string_view first, int signal = 0) {
    for (int attempt = 0; attempt < 20; ++attempt) {
        Console console(
            {.arguments = {"kaos", "--speed", "off"}, .shell_then = show_next_line + "; kill -9 %1"});
        REQUIRE(console.shows("X to move."));
        const auto start = std::chrono::steady_clock::now();
        console.send(first);
        if (signal != 0) {
            REQUIRE(console.shows("O to move."));
            console.signal_foreground(signal);
        }
        console.pause(60ms);
        console.send("left over ");
        // A busy machine may stretch the pause until it rightly counts as the end of the paste.
        if (std::chrono::steady_clock::now() - start > 200ms) continue;

        REQUIRE(console.shows("ended"));
        console.send("fresh\n");
        REQUIRE(console.shows("fresh>"));
        const std::string screen = console.screen();
        const std::size_t open = screen.rfind('<') + 1;
        return screen.substr(open, screen.find('>', open) - open);
    }
    return "no pause was short enough";
}

/// Sends `keys`, which quit and then go on, once the program shows `prompt`.
void check_nothing_is_left(std::vector<std::string> arguments, std::string_view prompt,
                           std::string_view keys) {
    Console console({.arguments = std::move(arguments), .shell_then = show_next_line});
    REQUIRE(console.shows(prompt));
    console.send(keys);
    REQUIRE(console.shows("ended"));
    console.send("fresh\n");
    CHECK(console.shows("shell got <fresh>"));
}

}  // namespace

TEST_CASE("at a plain prompt, one Ctrl-D ends the input, and nothing after quit is left for the shell") {
    Console ended({{"kaos", "--plain"}});
    REQUIRE(ended.shows("to move:"));
    ended.send("\x04");
    CHECK(ended.exit_status() == 0);

    check_nothing_is_left({"kaos", "--plain"}, "to move:", "quit\nleft over\n");
}

TEST_CASE("what follows a q is not left for the shell") {
    check_nothing_is_left({"kaos"}, "X to move.", "qecho left over\n");
}

TEST_CASE("nor is the next burst of a paste") {
    CHECK(left_for_shell("hlhlq") == "fresh");
    for (const int signal : {SIGTERM, SIGTSTP, SIGABRT}) {
        CAPTURE(signal);
        CHECK(left_for_shell("5\x1b[200~text", signal) == "fresh");
    }
}

TEST_CASE("a stopped program saves and ends when it is told to") {
    for (const std::string first : {"", "bg; sleep 0.3; "}) {
        CAPTURE(first);
        const Scratch scratch;
        const std::string file = scratch / "game.pgn";
        Console console(
            {.arguments = {"kaos", "--clock", "5+0", "--save", file},
             .shell_then =
                 first + R"(pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.05; done; echo gone)"});
        REQUIRE(console.shows("X to move."));
        console.send("5");
        REQUIRE(console.shows("4:59"));
        console.send("\x1a");
        CHECK(console.shows("gone"));
        CHECK(console.restored());
        CHECK(!contains(contents(file), "[OTimeLeft \"300\"]"));
    }
}

TEST_CASE("a terminal that has stopped reading doesn't hold the program") {
    const Scratch scratch;
    const std::string file = scratch / "game.pgn";
    Console console({{"kaos", "--save", file}});
    REQUIRE(console.shows("q quit"));  // The end of the frame: it must not stall before it reads a key.
    console.stall();
    console.send("5");
    REQUIRE(console.until([&] { return contains(contents(file), "1. 5 *"); }));
    console.signal(SIGTERM);
    CHECK(console.exit_status() == 128 + SIGTERM);

    if (lacks_full_device()) return;
    Console unsaved({{"kaos", "--save", "/dev/full", "--moves", "5"}});
    REQUIRE(unsaved.shows("NOT SAVED"));
    unsaved.stall();
    unsaved.signal(SIGTERM);
    CHECK(unsaved.exit_status() == 1);
}

TEST_CASE("nor after a Ctrl-Z that it has held up") {
    const Scratch scratch;
    const std::string file = scratch / "status";
    Console console({.arguments = {"kaos"}, .shell_then = fmt::format("echo $? >'{}'; kill -9 %1", file)});
    REQUIRE(console.shows("X to move."));
    console.send("5");
    REQUIRE(console.shows("last move: X 5"));
    console.stall();
    console.signal_foreground(SIGTSTP);
    console.pause(100ms);
    console.signal_foreground(SIGPIPE);  // The shell would stall too, in reporting most others.
    REQUIRE(console.until([&] { return !contents(file).empty(); }));
    CHECK(contents(file) == fmt::format("{}\n", 128 + SIGPIPE));
}

TEST_CASE("a crash while suspended doesn't stop the program again") {
    Console console({.arguments = {"kaos"},
                     .shell_then = "pid=$(jobs -p); kill -ABRT %1; kill -CONT $pid;"
                                   "while kill -0 $pid; do sleep 0.05; done; echo gone"});
    REQUIRE(console.shows("X to move."));
    console.send("\x1a");
    CHECK(console.shows("gone"));
    CHECK(console.restored());
}

TEST_CASE("a game that can't be saved is printed, and the program fails" *
          doctest::skip(lacks_full_device())) {
    Console console({{"kaos", "--save", "/dev/full"}});
    REQUIRE(console.shows("X to move."));
    console.send("51");
    REQUIRE(console.shows("last move: O 1"));
    SUBCASE("after the question") {
        console.send("q");
        REQUIRE(console.shows("Leave anyway"));
        console.send("y");
    }
    SUBCASE("on a signal") {
        console.signal(SIGTERM);
    }
    CHECK(console.exit_status() == 1);
    CHECK(console.restored());
    CHECK(console.shows("1. 5 1 *"));
}
