// Pastes, and the ways out that must leave nothing behind and lose nothing.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>
#include <thread>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

const std::string show_next_line = R"(echo ended; read -r line; echo "shell got <$line>")";

}  // namespace

TEST_CASE("a paste is one piece of text, however it arrives") {
    for (const std::string term : {"xterm-256color", "tmux-256color", "linux"}) {
        CAPTURE(term);
        Console console({{"kaos", "--speed", "off"}, {"TERM=" + term}});
        REQUIRE(console.shows("X to move."));
        CHECK(contains(console.output(), "\x1b[?2004h"));
        console.send(key::paste("Is 5 so quiet?\r\x1b[201\x1b[B q\x1b"));
        CHECK(console.shows("Paste refused"));

        console.send("\x1b[200~");
        for (const char byte : std::string_view("5 1\r9\x1b[201")) {
            console.send({&byte, 1});
            console.read(10ms);
        }
        console.send("~3");
        CHECK(console.shows(" 2. 9         3 "));
    }
}

TEST_CASE("a paste past the limit is refused, and none of it is taken for keys") {
    Console console({{"kaos"}});
    REQUIRE(console.shows("X to move."));
    console.send(key::paste(std::string((1 << 20) + 100, 'q')));
    CHECK(console.shows("limit of 1 MB"));
    CHECK(console.running());
}

TEST_CASE("after a long silence a paste goes on, unless it is a key that comes") {
    Console slow({{"kaos"}});
    Console lost({{"kaos"}});
    for (Console* console : {&slow, &lost}) {
        REQUIRE(console->shows("X to move."));
        console->send("\x1b[200~5 1");
    }
    std::this_thread::sleep_for(2500ms);
    slow.send(" q 3\x1b[201~");
    CHECK(slow.shows("Paste refused: q: this is not a move."));

    // A program that was slow to start reading has seen less of the silence.
    CHECK(lost.until([&] {
        lost.send("9");
        std::this_thread::sleep_for(300ms);
        lost.read(0ms);
        if (contains(lost.screen(), " 1. 9")) return true;
        std::this_thread::sleep_for(2500ms);
        return false;
    }));
}

TEST_CASE("at a plain prompt, one Ctrl-D ends the input, and nothing after quit is left for the shell") {
    Console ended({{"kaos", "--plain"}});
    REQUIRE(ended.shows("to move:"));
    ended.send("\x04");
    CHECK(ended.exit_status() == 0);

    Console console({.arguments = {"kaos", "--plain"}, .shell_then = show_next_line});
    REQUIRE(console.shows("to move:"));
    console.send("quit\nleft over\n");
    REQUIRE(console.shows("ended"));
    console.send("fresh\n");
    CHECK(console.shows("shell got <fresh>"));
}

TEST_CASE("what follows a q is not left for the shell") {
    Console console({.arguments = {"kaos"}, .shell_then = show_next_line});
    REQUIRE(console.shows("X to move."));
    console.send("qecho left over\n");
    REQUIRE(console.shows("ended"));
    console.send("fresh\n");
    CHECK(console.shows("shell got <fresh>"));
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
    REQUIRE(console.shows("X to move."));
    console.stall();
    console.send("5");
    REQUIRE(console.until([&] { return contains(contents(file), "1. 5 *"); }));
    console.signal(SIGTERM);
    CHECK(console.exit_status() == 128 + SIGTERM);

    Console unsaved({{"kaos", "--save", "/dev/full", "--moves", "5"}});
    REQUIRE(unsaved.shows("NOT SAVED"));
    unsaved.stall();
    unsaved.signal(SIGTERM);
    CHECK(unsaved.exit_status() == 1);
}

TEST_CASE("a game that can't be saved is printed, and the program fails") {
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
