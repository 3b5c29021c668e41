// What the real program replaces, and what it keeps when it is left.
#include <doctest/doctest.h>

#include <csignal>

#include "program/console.hpp"
#include "program/hosting.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

const std::string two_games =
    "[Event \"One\"]\n\n1. d2 d6 1-0\n\n[White \"Ann\"]\n[Black \"Bob\"]\n\n1. a1 *\n";

std::string state_in(const Scratch& scratch) {
    return "XDG_STATE_HOME=" + scratch.folder().string();
}

std::string autosaves_in(const Scratch& scratch) {
    std::string texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.folder())) {
        if (entry.path().extension() == ".pgn") texts += contents(entry.path());
    }
    return texts;
}

}  // namespace

TEST_CASE("no command replaces a file that holds something else, without --overwrite") {
    const Scratch scratch;
    const auto notes = scratch.put("game-1.pgn", "precious");
    for (const std::string& command :
         {"kaos --save " + quoted_path(notes), "host kaos --listen 127.0.0.1:0 --save " + quoted_path(notes),
          "join 127.0.0.1:1 --code k7mq-2x9f-d4hw-8c3t --save " + quoted_path(notes),
          "match kaos 1 1 --games 1 --save " + quoted_path(scratch.folder())}) {
        CAPTURE(command);
        const Result refused = run(command, "5");
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK(contains(refused.errors, "--overwrite"));
        CHECK(contents(notes) == "precious");
    }
    CHECK(run("kaos --overwrite --save " + quoted_path(notes), "5").status == 0);
    CHECK(run("kaos --save " + quoted_path(notes), "9").status == 1);
    CHECK(run(fmt::format("kaos --load {} --save {}", quoted_path(notes), quoted_path(notes)), "9").status ==
          0);
    CHECK(contents(notes).ends_with("1. 5 9 *\n"));
    CHECK(run("match kaos 1 1 --games 1 --overwrite --save " + quoted_path(scratch.folder())).status == 0);
    CHECK(contains(contents(notes), "level 1"));
}

TEST_CASE("the next game in a folder clears away the draft of a killed save") {
    const Scratch scratch;
    scratch.put(".millstack-draft-1", "half");
    CHECK(run("kaos --load " + quoted_path(scratch.put("game.txt", "5"))).status == 0);
    CHECK(scratch.listing() == "game.txt");
}

TEST_CASE("at a terminal, it asks first") {
    const Scratch scratch;
    const std::string notes = scratch.put("notes.txt", "precious");
    Console console({{"kaos", "--save", notes}});
    REQUIRE(console.shows("(yes or no)"));
    SUBCASE("no") {
        console.send("\n");
        CHECK(console.exit_status() == 1);
        CHECK(contents(notes) == "precious");
    }
    SUBCASE("yes") {
        console.send("yes\n");
        REQUIRE(console.shows("X to move."));
        console.send("5q");
        CHECK(console.exit_status() == 0);
        CHECK(contents(notes).ends_with("1. 5 *\n"));
    }
}

TEST_CASE("one game of several is chosen by number or from a list, and saved among the others") {
    const Scratch scratch;
    const std::string file = scratch.put("club.pgn", two_games);
    CHECK(contains(run("morris --load " + quoted_path(file)).errors, "choose one with --number N"));
    CHECK(run("morris --number 2").status == 2);
    CHECK(
        run(fmt::format("morris --number 2 --load {} --save {}", quoted_path(file), quoted_path(file)), "b2")
            .status == 0);

    Console console({{"morris", "--load", file, "--save", file}});
    REQUIRE(console.shows("2. Ann v Bob"));
    console.send(key::down + key::enter);
    REQUIRE(console.shows("to move."));
    console.send("b4q");
    CHECK(console.exit_status() == 0);
    CHECK(console.restored());
    CHECK(contents(file).starts_with("[Event \"One\"]\n\n1. d2 d6 1-0\n\n[Format"));
    CHECK(contents(file).ends_with("1. a1 b2 2. b4 *\n"));
}

TEST_CASE("plain mode at a terminal keeps the game however it is left, and can continue it") {
    const Scratch state;
    Console console({{"kaos", "--plain"}, {state_in(state)}});
    console.send("5 1\n");
    REQUIRE(console.shows("3. Enter"));
    SUBCASE("quit") {
        console.send("quit\n");
        CHECK(console.shows("your game is kept"));
    }
    SUBCASE("Ctrl-D") {
        console.send("\x04");
    }
    SUBCASE("Ctrl-C") {
        console.send("\x03");
        CHECK(console.exit_status() == 128 + SIGINT);
    }
    SUBCASE("a hang-up") {
        console.hang_up();
    }
    SUBCASE("kill -9") {
        console.signal(SIGKILL);
    }
    REQUIRE(console.exit_status());

    Console again({{"--plain"}, {state_in(state)}});
    again.send("continue\n9\nquit\n");
    CHECK(again.exit_status() == 0);
    CHECK(autosaves_in(state).ends_with("1. 5 1 2. 9 *\n"));
    CHECK(autosaves_in(state).rfind("[Format") == 0);
}

TEST_CASE("a changed study outlasts kill -9, and leaves nothing once it is given up") {
    for (const bool killed : {true, false}) {
        const Scratch state;
        Console console({{"study", "morris"}, {state_in(state)}});
        REQUIRE(console.shows("q quit"));
        console.send("d2");
        REQUIRE(console.until([&] { return contains(autosaves_in(state), "1. d2 *"); }));
        killed ? console.signal(SIGKILL) : console.send("qy");
        REQUIRE(console.exit_status());
        CHECK(autosaves_in(state).empty() != killed);
    }
}

TEST_CASE("Ctrl-C also ends plain mode at its menu, in the lobby and between computers") {
    for (const Launch& launch :
         {Launch{{"--plain"}}, Launch{{"host", "kaos", "--plain", "--listen", "127.0.0.1:0"}},
          Launch{{"morris", "--plain", "-x", "6", "-o", "6"}}}) {
        Console console(launch);
        REQUIRE(console.until([&] { return !console.output().empty(); }));
        console.send("\x03");
        CHECK(console.exit_status() == 128 + SIGINT);
    }
}

TEST_CASE("a piped game leaves nothing but its --save file, which is whole even if the output is cut off") {
    const Scratch home;
    std::string moves;
    for (int count = 0; count < 2000; ++count) moves += "5 undo ";
    home.put("moves", "1 2 " + moves);
    const std::string command = fmt::format("cd {}{}", quoted_path(home.folder()),
                                            " && HOME=$PWD XDG_STATE_HOME= '" MILLSTACK_BINARY
                                            "' kaos --save game.pgn <moves | head -n 200 >/dev/null");
    CHECK(std::system(command.c_str()) == 0);
    CHECK(home.listing() == "game.pgn moves");
    CHECK(contains(contents(home / "game.pgn"), "1. 1 2 "));
}

TEST_CASE("a name that is typed after save is the rest of the line, and one that is piped is a word") {
    const Scratch scratch;
    Console console({{"kaos", "--plain"}});
    console.send(fmt::format("5\nsave {} \nquit\n", (scratch / "week 2").string()));
    CHECK(console.exit_status() == 0);
    CHECK(contents(scratch / "week 2").ends_with("1. 5 *\n"));
    CHECK(contains(run("kaos", fmt::format("5 save {} 2", (scratch / "week").string())).out, "3. Enter"));
    CHECK(scratch.listing() == "week week 2");
}

TEST_CASE("host and guest go on saving to their files when they meet again") {
    const Scratch ann;
    const Scratch bob;
    for (const bool again : {false, true}) {
        Launch hosting{{"host", "kaos", "--plain", "--listen", "127.0.0.1:0", "--code", "k7mq-2x9f-d4hw-8c3t",
                        "--save", ann / "kept"},
                       {state_in(ann)}};
        if (again) hosting.arguments.emplace_back("--continue");
        Console host(hosting);
        Console guest({{"join", fmt::format("127.0.0.1:{}", port_of(host)), "--plain", "--code",
                        "k7mq-2x9f-d4hw-8c3t", "--save", bob / "kept"},
                       {state_in(bob)}});
        REQUIRE(host.shows("to move:"));
        host.send("5\n");
        REQUIRE(guest.shows("for 'O' to move:"));
        guest.send("1\n");
        const std::string moves = again ? "1. 5 1 2. 5 1 *\n" : "1. 5 1 *\n";
        CHECK(host.until([&] {
            return contents(ann / "kept").ends_with(moves) && contents(bob / "kept").ends_with(moves);
        }));
    }
}
