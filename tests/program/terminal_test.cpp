// The ways in which terminal programs break.
#include <doctest/doctest.h>

#include <csignal>
#include <ostream>
#include <set>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

const std::vector<std::string> before_a_cascade{"kaos", "--speed", "slow", "--moves",
                                                "1 1 1 2 2 2 4 4 4 5 5 5"};

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

bool has_colour(std::string_view output) {
    return contains(output, "38;5;") || contains(output, "\x1b[31m") || contains(output, "\x1b[41m");
}

/// A terminal that leaves it to the test to answer the request for its background.
Launch unanswered(Launch launch) {
    launch.background.clear();
    return launch;
}

}  // namespace

TEST_CASE("resizing keeps the game, even in the middle of a cascade") {
    Console console({before_a_cascade, {"LINES=24", "COLUMNS=80"}});
    REQUIRE(console.shows("X to move."));
    console.send("1");
    REQUIRE(console.shows("A topple!"));
    console.send(" ");
    REQUIRE(console.shows("enter return"));  // The last row of the paused frame.
    const std::string before = console.screen();

    console.resize(30, 10);
    CHECK(console.shows("Needs 40x20."));
    console.resize(1, 1);
    console.resize(40, 20);
    CHECK(console.shows("PAUSED"));
    CHECK_FALSE(contains(console.screen(), "The chain"));
    console.resize(80, 24);
    CHECK(console.shows(before.substr(0, before.find("X goes"))));
}

TEST_CASE("a closed terminal ends the program even if it ignores the hang-up signal") {
    Console console({.arguments = {"kaos"}, .ignore_hang_up = true});
    REQUIRE(console.shows("X to move."));
    console.hang_up();
    CHECK(console.exit_status() == 0);
}

TEST_CASE("every signal that ends the program restores the terminal first") {
    for (const int signal :
         {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGVTALRM, SIGABRT, SIGTRAP, SIGSYS}) {
        CAPTURE(signal);
        Console console({{"morris", "-x", "6", "-o", "6"}});
        REQUIRE(console.shows("q quit"));
        CHECK_FALSE(console.restored());
        console.signal(signal);
        CHECK(console.exit_status() == 128 + signal);
        CHECK(console.restored());
    }
}

TEST_CASE("Ctrl-Z gives the shell its terminal back, and the game repaints on return") {
    Console console({.arguments = before_a_cascade, .shell_then = "echo suspended; read -r; fg"});
    REQUIRE(console.shows("X to move."));
    console.send("1");
    REQUIRE(console.shows("A topple!"));
    console.send("\x1a");
    REQUIRE(console.shows("suspended"));
    CHECK(console.restored());

    console.send("\n");
    CHECK(console.shows("Kaos, 12 pieces"));
    console.send(key::enter + key::left);
    CHECK(console.shows("O to move."));
    CHECK(console.output().rfind("\x1b[?25l") > console.output().rfind("\x1b[?25h"));
    console.send("q");
    CHECK(console.exit_status() == 0);
    CHECK(console.restored());
}

TEST_CASE("a terminal that can't show the full screen gets plain mode and one line that says why") {
    for (const std::string term : {"dumb", "no-such-terminal", "xtermish", ""}) {
        CAPTURE(term);
        Console console({{"kaos"}, {"TERM=" + term}});
        CHECK(console.shows("1. Enter the square for 'X' to move:"));
        const std::string_view line = split(console.output(), '\n').front();
        CHECK(contains(line, ", so this is plain mode; for the full screen, set TERM"));
        CHECK_FALSE(contains(console.output(), "\x1b"));
    }
}

TEST_CASE("COLORTERM doesn't overrule a type that is known to be dumb") {
    for (const std::string term : {"dumb", "tty33"}) {
        Console console({{"kaos"}, {"TERM=" + term, "COLORTERM=truecolor"}});
        CHECK(console.shows("1. Enter the square for 'X' to move:"));
        CHECK(contains(console.output(), "can't move the cursor"));
    }
}

TEST_CASE("a modern terminal gets 256 colours, even if its entry is missing or has only 8") {
    const std::vector<std::vector<std::string>> environments{{"TERM=xterm-kitty"},
                                                             {"TERM=xterm-ghostty"},
                                                             {"TERM=wezterm"},
                                                             {"TERM=foot-unlisted"},
                                                             {"TERM=alacritty-unlisted"},
                                                             {"TERM=no-such-terminal", "COLORTERM=1"},
                                                             {"TERM=xterm", "COLORTERM=truecolor"},
                                                             {"TERM=screen", "COLORTERM=24bit"}};
    for (const auto& environment : environments) {
        CAPTURE(environment.front());
        Console console({{"kaos", "--speed", "off"}, environment});
        REQUIRE(console.shows("X to move."));
        for (const std::string& press : {key::up, key::left, key::enter}) console.send(press);
        CHECK(console.shows("last move: X 1"));
        // Where WezTerm's own entry is installed, it writes a colour with colons.
        CHECK((contains(console.output(), "38;5;") || contains(console.output(), "38:5:")));
        console.send("q");
        CHECK(console.exit_status() == 0);
        CHECK(console.restored());
    }
}

TEST_CASE("any other terminal with 8 colours keeps them, and is not asked for its background") {
    for (const auto& environment : {std::vector<std::string>{"TERM=xterm"},
                                    {"TERM=xterm", "COLORTERM=1"},
                                    {"TERM=linux", "COLORTERM=truecolor"}}) {
        CAPTURE(environment.back());
        Console console({{"kaos"}, environment});
        REQUIRE(console.shows("q quit"));
        CHECK_FALSE(contains(console.output(), "38;5;"));
        CHECK_FALSE(contains(console.output(), background_request));
    }
}

TEST_CASE("a UTF-8 locale works without being installed, if it is the one that counts") {
    const auto draws_unicode = [](const std::string& all, const std::string& ctype, const std::string& lang) {
        Console console({{"kaos"}, {"LC_ALL=" + all, "LC_CTYPE=" + ctype, "LANG=" + lang}});
        REQUIRE(console.shows("q quit"));
        return !is_ascii(console.output());
    };
    CHECK(draws_unicode("xx_XX.UTF-8", "C", "C"));
    CHECK(draws_unicode("", "UTF-8", "C"));
    CHECK(draws_unicode("", "", "xx_XX.utf8@euro"));
    CHECK_FALSE(draws_unicode("C", "xx_XX.UTF-8", "xx_XX.UTF-8"));
    CHECK_FALSE(draws_unicode("", "xx_XX.ISO-8859-1", "xx_XX.UTF-8"));
}

TEST_CASE("a bot inherits the user's TERM and locale, not their stand-ins") {
    const Scratch scratch;
    const auto script =
        scratch.put("bot.sh", fmt::format("echo $TERM $LC_ALL >{}", quoted_path(scratch / "seen")));
    Console console(
        {{"kaos", "-x", "bot:sh " + quoted_path(script)}, {"TERM=xterm-unlisted", "LC_ALL=xx_XX.UTF-8"}});
    REQUIRE(console.until([&] { return !contents(scratch / "seen").empty(); }));
    CHECK(contents(scratch / "seen") == "xterm-unlisted xx_XX.UTF-8\n");
}

TEST_CASE("the answer about the background is never keys, whether split, late or malformed") {
    const std::string answer = background_answer("rgb:1234/5678/9abc", "\x1b\\");
    for (const std::size_t split : {std::size_t{1}, std::size_t{2}, std::size_t{12}, answer.size() - 1}) {
        CAPTURE(split);
        Console console(unanswered({{"kaos", "--speed", "off"}}));
        REQUIRE(console.shows("X to move."));
        CHECK(contains(console.output(), background_request));
        console.send(answer.substr(0, split));
        console.pause(100ms);
        console.send(answer.substr(split) + "59");
        CHECK(console.shows(" 1. 5         9 "));
    }

    Console late(unanswered({{"kaos", "--speed", "off"}}));
    REQUIRE(late.shows("X to move."));
    late.pause(1200ms);
    late.send(answer + background_answer("rgb:quit/1\r2") + background_answer(std::string(5000, '1')) + "59");
    CHECK(late.shows(" 1. 5         9 "));
}

TEST_CASE("nor does it dismiss a notice") {
    Console console(unanswered({{"kaos"}}));
    REQUIRE(console.shows("X to move."));
    console.send(key::paste("nonsense"));
    REQUIRE(console.shows("Paste refused"));
    console.send(background_answer("rgb:0/0/0", "\x1b\\"));
    console.pause(100ms);
    console.resize(80, 24);
    REQUIRE(console.shows("X  Player"));
    CHECK(console.shows("Paste refused"));
}

TEST_CASE("nor does it reach the shell if the user has already quit") {
    for (int attempt = 0; attempt < 20; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        Console console(unanswered(
            {.arguments = {"kaos"}, .shell_then = R"(echo ended; read -r line; echo "got <$line>")"}));
        REQUIRE(console.shows("X to move."));
        console.send("q");
        console.pause(100ms);
        console.send(background_answer("rgb:0/0/0"));
        // A busy machine may stretch the pause until the answer is rightly given up.
        if (std::chrono::steady_clock::now() - start > 350ms) continue;

        REQUIRE(console.shows("ended"));
        console.send("fresh\n");
        CHECK(console.shows("got <fresh>"));
        CHECK_FALSE(contains(console.output(), "rgb:"));
        return;
    }
    FAIL("no pause was short enough");
}

TEST_CASE("the background is asked for once more after a suspend") {
    Console console({.arguments = {"kaos"}, .shell_then = "fg"});
    REQUIRE(console.shows("X to move."));
    const std::size_t before = console.output().size();
    console.send("\x1a");
    REQUIRE(console.until(
        [&] { return console.output().find(background_request, before) != std::string::npos; }));
    console.send("q");
    CHECK(console.exit_status() == 0);
    CHECK(console.output().find(background_request, before) == console.output().rfind(background_request));
}

TEST_CASE("a bracket that is typed after Esc is a key, whether or not the terminal answers") {
    const Launch launch{{"kaos", "--speed", "off", "--moves", "5 1"}};
    for (const Launch& terminal : {launch, unanswered(launch)}) {
        Console console(terminal);
        const auto close_help_and_press = [&](std::string_view bracket) {
            console.send("?");
            REQUIRE(console.stops_showing("X  Player"));
            console.send(key::escape);
            REQUIRE(console.shows("X  Player"));
            console.send(bracket);
        };
        REQUIRE(console.shows("X to move."));
        close_help_and_press("[");
        REQUIRE(console.shows("LOOKING BACK"));
        close_help_and_press("]");
        CHECK(console.shows("The latest move: O played 1."));
    }
}

TEST_CASE("each kind of terminal can be played on") {
    for (const std::string term : {"xterm-256color", "tmux-256color", "linux", "vt100"}) {
        CAPTURE(term);
        Console console({{"kaos", "--speed", "off"}, {"TERM=" + term}});
        REQUIRE(console.shows("X to move."));
        console.send(fmt::format("\x1b[A{}{}", key::left, key::enter));
        CHECK(console.shows("last move: X 1"));
        CHECK(has_colour(console.output()) == (term != "vt100"));
        console.send("q");
        CHECK(console.exit_status() == 0);
        CHECK(console.restored());
    }
}

TEST_CASE("outside UTF-8, or with --ascii, only ASCII is sent") {
    for (const Launch& launch : {Launch{{}, {"LC_ALL=C"}}, Launch{{"--ascii"}}}) {
        Console console(launch);
        REQUIRE(console.shows("Play Kaos"));
        console.send(key::enter + key::enter);
        CHECK(console.shows("@@@@@@@@@@@@ 12"));
        CHECK(is_ascii(console.output()));
    }
}

TEST_CASE("a direct-colour terminal gets the colours of the palette") {
    Console direct({{"kaos"}, {"TERM=xterm-direct"}});
    REQUIRE(direct.shows("q quit"));
    CHECK(contains(direct.output(), "48:2::255:95:95m"));
    CHECK(contains(direct.output(), "48:2::95:215:255m"));
    CHECK_FALSE(contains(direct.output(), ":2::0:0:"));
}

TEST_CASE("each side, the cursor and the board have their own colour, and follow a change of theme") {
    const std::pair first_square{2, 3};
    const std::pair cursors_shelf{25, 13};
    for (const std::string term : {"xterm-256color", "linux"}) {
        CAPTURE(term);
        Console console({{"kaos"}, {"TERM=" + term}});
        const auto colours = [&] {
            return std::set{console.background(console.find("X  Player")),
                            console.background(console.find("O  Player")), console.background(cursors_shelf),
                            console.background(first_square)};
        };
        REQUIRE(console.shows("q quit"));
        const std::set usual = colours();
        CHECK(usual.size() == 4);
        console.send("o" + key::right);
        REQUIRE(console.shows("high-contrast"));
        console.send(key::escape);
        REQUIRE(console.shows("i hint"));
        CHECK(colours().size() == 4);
        CHECK(colours() != usual);
    }
}

TEST_CASE("NO_COLOR is honoured, unless the player has chosen a theme") {
    Console plain({{"kaos"}, {"NO_COLOR=1"}});
    REQUIRE(plain.shows("q quit"));
    CHECK_FALSE(has_colour(plain.output()));
    Console themed({{"kaos", "--theme", "colour-blind"}, {"NO_COLOR=1"}});
    REQUIRE(themed.shows("q quit"));
    CHECK(has_colour(themed.output()));

    const Scratch config;
    const std::vector<std::string> environment{"NO_COLOR=1", "XDG_CONFIG_HOME=" + config.folder().string()};
    Console choosing({{"kaos"}, environment});
    REQUIRE(choosing.shows("q quit"));
    choosing.send("o" + key::right);
    REQUIRE(choosing.shows("  dark  "));
    choosing.send("q");  // Settings are saved in the background, and quitting waits for that.
    REQUIRE(choosing.exit_status() == 0);
    Console later({{"kaos"}, environment});
    REQUIRE(later.shows("q quit"));
    CHECK(has_colour(later.output()));
}

TEST_CASE("the keypad works, and unknown sequences type nothing") {
    for (const std::string term : {"xterm-256color", "tmux-256color"}) {
        CAPTURE(term);
        Console console({{"kaos", "--speed", "off"}, {"TERM=" + term}});
        REQUIRE(console.shows("X to move."));
        console.send("\x1b[15~\x1b[27;5;13~\x13\x1bOM\x1bOy");
        CHECK(console.shows(" 1. 5         9 "));
    }
}

TEST_CASE("Esc alone cancels a selection") {
    Console console({{"morris", "--position", "XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0"}});
    REQUIRE(console.shows("Select a piece"));
    console.send("a7");
    REQUIRE(console.shows("Choose where it goes."));
    console.send(key::escape);
    CHECK(console.shows("Select a piece"));
}

TEST_CASE("a name from a file is shown as text") {
    const Scratch scratch;
    const auto file = scratch.put("game.pgn", "[Site \"Sanmill\"]\n[White \"\x1b]0;x\a名\"]\n1. d2 *\n");
    Console console({{"replay", file}, {}, 120, 40});
    CHECK(console.shows("?]0;x?名"));
    CHECK_FALSE(contains(console.output(), "\x1b]0;x"));
}

TEST_CASE("a combining mark in a name is drawn") {
    Console console({{"kaos", "--x-name", "Zoe\u0308"}});
    REQUIRE(console.shows("q quit"));
    CHECK(contains(console.output(), "Zoe\u0308"));
}

TEST_CASE("a light terminal gets a light board") {
    const auto board_colour = [](const Console& console) { return console.background({2, 3}); };
    Console dark(unanswered({{"kaos"}}));
    Console named(unanswered({{"kaos"}, {"COLORFGBG=0;15"}}));
    REQUIRE(dark.shows("q quit"));
    REQUIRE(named.shows("q quit"));
    const int light_board = board_colour(named);
    REQUIRE(light_board != board_colour(dark));

    Console answering({.arguments = {"kaos"}, .background = "rgb:ffff/ffff/ffff"});
    CHECK(answering.until([&] { return board_colour(answering) == light_board; }));

    // An answer overrules COLORFGBG.
    named.send(background_answer("rgb:00/00/00", "\x1b\\"));
    CHECK(named.until([&] { return board_colour(named) == board_colour(dark); }));

    // An answer that is already waiting colours the first frame, which is then the only one.
    Console early(
        unanswered({.arguments = {"-c", R"(read -r; exec "$0" kaos)", MILLSTACK_BINARY}, .program = "bash"}));
    early.send("\n" + background_answer("rgb:f/f/f"));
    REQUIRE(early.shows("q quit"));
    CHECK(board_colour(early) == light_board);
    CHECK(early.output().find("Kaos, 12 pieces") == early.output().rfind("Kaos, 12 pieces"));
}
