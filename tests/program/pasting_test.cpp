// Pastes, however they arrive.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>
#include <thread>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

const std::vector<std::string> quick_kaos{"kaos", "--speed", "off"};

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

TEST_CASE("a pause inside the opening marker doesn't turn a paste into keys") {
    const std::string paste = key::paste("quit, quit");
    for (std::size_t first = 1; first < 6; ++first) {
        CAPTURE(first);
        Console console({quick_kaos});
        REQUIRE(console.shows("X to move."));
        console.send(paste.substr(0, first));
        console.pause(150ms);
        console.send(paste.substr(first));
        CHECK(console.shows("Paste refused"));
    }
}

TEST_CASE("nor does a broken sequence just before it, such as Alt and [") {
    for (const std::string broken : {"\x1b[", "\x1bO", "\x1b[<0;1"}) {
        CAPTURE(broken);
        Console console({quick_kaos});
        REQUIRE(console.shows("X to move."));
        console.send(broken + key::paste("5 1 {quite} 9 3"));
        CHECK(console.shows(" 2. 9         3 "));
    }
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

TEST_CASE("a paste that never ends doesn't hold up a signal") {
    Console console({quick_kaos});
    REQUIRE(console.shows("X to move."));
    console.send("5\x1b[200~quit");
    REQUIRE(console.shows("last move: X 5"));
    console.signal(SIGTERM);
    CHECK(console.exit_status() == 128 + SIGTERM);
    CHECK(console.restored());
}

TEST_CASE("Ctrl-C ends the program while it is reading a paste") {
    for (std::size_t size = 3000; size < 18'000; size += 1500) {
        CAPTURE(size);
        Console console({quick_kaos});
        REQUIRE(console.shows("X to move."));
        console.send("\x1b[200~" + std::string(size, 'a') + "\x03");
        CHECK(console.exit_status() == 128 + SIGINT);
    }
}

TEST_CASE("keys and pastes that come right behind a paste keep their order") {
    Console console({quick_kaos});
    REQUIRE(console.shows("X to move."));
    console.send(fmt::format("{}{}{}{}3{}", key::paste("1 2"), key::paste("9"), key::escape, key::escape,
                             key::paste("4")));
    CHECK(console.shows("last move: X 4"));
    CHECK(contains(console.screen(), " 2. 9         3 "));
}

TEST_CASE("a terminal's description may name the markers, even as keys") {
    const Scratch scratch;
    const std::string folder = scratch.folder();
    scratch.put("source", R"(marked|names the markers, BE=\E[?2004h, BD=\E[?2004l, PS=\E[200~, PE=\E[201~,)"
                          R"( kxIN=\E[200~, kxOUT=\E[201~, use=xterm-256color,)"
                          "\n");
    REQUIRE(std::system(fmt::format("tic -x -o '{}' '{}/source'", folder, folder).c_str()) == 0);
    Console console({quick_kaos, {"TERM=marked", "TERMINFO=" + folder}});
    REQUIRE(console.shows("X to move."));
    console.send(key::paste("5 {quiet} 1") + "9");
    CHECK(console.shows("last move: X 9"));
}

TEST_CASE("Tab is a key") {
    const Scratch scratch;
    scratch.put("unmistakable.pgn", "");
    Console console({quick_kaos});
    REQUIRE(console.shows("X to move."));
    console.send(fmt::format("s{}\t+", key::paste((scratch / "unm").string())));
    CHECK(console.shows("unmistakable.pgn+"));
}

TEST_CASE("keys that are waiting don't get a frame each, and a click behind them still lands") {
    for (const std::string& pair : {std::string("h,l,"), key::left + key::right}) {
        Console console({quick_kaos});
        REQUIRE(console.shows("q quit"));
        const auto [column, row] = console.find("s save");
        constexpr std::size_t pairs = 500;
        std::string keys;
        for (std::size_t count = 0; count < pairs; ++count) keys += pair;
        const std::size_t before = console.output().size();
        console.send(keys + key::click(column, row));
        CHECK(console.shows(".pgn"));
        // One move of the cursor takes about 200 bytes.
        CHECK(console.output().size() - before < pairs * 40);
    }
}
