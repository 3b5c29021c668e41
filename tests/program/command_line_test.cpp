#include <doctest/doctest.h>

#include <csignal>
#include <ostream>

#include "program/console.hpp"
#include "solved.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

const std::string handout = PROJECT_FOLDER "/docs/examples/morris-handout.txt";

}  // namespace

TEST_CASE("piped input is plain by itself, and the handout's game ends in a win") {
    const Result result = run("morris <" + quoted_path(handout));
    CHECK(result.status == 0);
    CHECK(contains(result.out, "\nPlayer X wins!\n"));
    CHECK(result.errors.empty());
}

TEST_CASE("input that ends early is said on standard error and is no failure") {
    const Result result = run("kaos", "5");
    CHECK(result.status == 0);
    CHECK(result.out.ends_with("2. Enter the square for 'O' to move: \n"));
    CHECK(result.errors == "millstack: the input ended before the game did\n");
}

TEST_CASE("without a terminal, the menu is a question") {
    CHECK(contains(run("", "chess morris a1").out, "Player O has 9 pieces to place."));
    const std::string helped = run("", "help undo quit").out;
    CHECK(contains(helped, "\nmorris: "));
    CHECK(contains(helped, "There is nothing to undo."));
}

TEST_CASE("--describe tells a game, a replay and a review in sentences") {
    const std::string file = " --describe --game morris " + quoted_path(handout);
    const std::string ending = "X takes f6. O has two left.\nX wins! O has fewer than three pieces.\n";
    CHECK(contains(run("morris --describe <" + quoted_path(handout)).out, ending));
    CHECK(run("replay" + file).out.ends_with(ending));
    CHECK(contains(run("--describe", "board kaos 5").out, "No game has begun yet."));

    const Scratch scratch;
    const std::string review =
        run("review --describe --game kaos --pieces 4 " + quoted_path(scratch.put("game.txt", "1 2 3"))).out;
    CHECK(contains(review, "\n2. O plays 2. "));
    CHECK(!contains(review, "|"));
}

TEST_CASE("--describe implies --plain at a terminal") {
    Console console({{"kaos", "--describe"}});
    REQUIRE(console.shows("X to move."));
    console.send("5\n");
    CHECK(console.shows("X plays 5, and has eleven in hand."));
}

TEST_CASE("a bad command line exits with 2 and names the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"chess", "chess"},
        {"kaos --rules standard", "--rules"},
        {"kaos --pieces 13", "--pieces must be one of 4, 5"},
        {"kaos --seed -1", "--seed must be a whole number"},
        {"kaos -o 7", "-o must be human, computer, a level from 1 to 6, or bot:COMMAND, not \"7\""},
        {"kaos --position nonsense", "--position: a Kaos position is"},
        {"kaos --load missing.txt --position nonsense", "--position: a Kaos position is"},
        {"morris --moves 'a1 a1'", "a1 is occupied"},
        {"morris --theme neon", "--theme must be one of default"},
        {"perft kaos 2 --rules classic", "--rules is an option of morris, not of kaos"},
        {"kaos --clock 5m", "--clock: a clock is minutes, a plus sign and seconds a move"},
        {"kaos --clock 0+5", "--clock: a clock's minutes must be more than 0"},
        {"kaos --o-name " + std::string(41, 'n'), "--o-name: a name may have at most 40 characters"},
        {"perft kaos", "N is required"},
        {"analyze kaos --threads 0", "--threads must be"},
        {"solve chess", "must be one of kaos, morris"},
        {"solve morris --pieces 10", "from 3 to 9"},
        {"solve kaos --pieces 3", "from 4 to 12"},
        {"solve kaos --keep", "--keep is an option of morris"},
        {"solve kaos --rules standard", "--rules is an option of morris"},
        {"kaos -o perfect", "must be human, computer, a level"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Result result = run(arguments);
        const std::string& errors = result.errors;
        CAPTURE(errors);
        CHECK(result.status == 2);
        CHECK(contains(errors, cause));
        CHECK(result.out.empty());
    }
}

TEST_CASE("a bad file exits with 1 and names the file, the line and the cause") {
    const Scratch scratch;
    const Result result = run("morris --load " + quoted_path(scratch.put("bad.txt", "a1\nb2\na1\n")));
    CHECK(result.status == 1);
    CHECK(contains(result.errors, "bad.txt: line 3: a1: a1 is occupied"));
    CHECK(result.out.empty());
    CHECK(run("replay missing.pgn").status == 1);
}

TEST_CASE("numbers are decimal") {
    CHECK(contains(run("analyze kaos --depth 010 --json").out, "\"depth\": 10,"));
}

TEST_CASE("perft takes the set-up options") {
    CHECK(run("perft morris 2").out == "552\n");
    CHECK(run("perft morris 1 --moves 'a1 b2 a4 b4'").out == "21\n");
    CHECK(run("perft kaos 0").out == "1\n");
}

TEST_CASE("--save and --load keep the whole history, and a replay prints the same transcript") {
    const Scratch scratch;
    const std::string file = quoted_path(scratch / "game.pgn");
    const Result played = run("kaos --echo --save " + file, "5 5 5 5 4");
    CHECK(run("replay " + file).out == played.out);
    CHECK(run("kaos --load " + file, "undo undo").out.ends_with("4. Enter the square for 'O' to move: \n"));
}

TEST_CASE("--overwrite replaces a file only once there is a move") {
    const Scratch scratch;
    const std::string file = quoted_path(scratch.put("game.pgn", "precious"));
    run("kaos --overwrite --save " + file, "quit");
    CHECK(contents(scratch / "game.pgn") == "precious");
    run("kaos --overwrite --save " + file, "7");
    CHECK(contains(contents(scratch / "game.pgn"), "\n1. 7 *"));
}

TEST_CASE("endless wrong answers end when the output can't be written" * doctest::skip(lacks_full_device())) {
    for (const std::string game : {"", "kaos"}) {
        Console console(
            {.arguments = {"-c", fmt::format("{}{} >/dev/full", "yes z | '" MILLSTACK_BINARY "' ", game)},
             .program = "sh"});
        CHECK(console.exit_status() == 1);
        CHECK(console.shows("the output could not be written"));
    }
}

TEST_CASE("a file that can't be saved is said once, and the game goes on") {
    const Result result = run("kaos --pieces 4 --save missing/game.pgn", "1 2 3 4 5 6 7");
    CHECK(contains(result.out, "Player X wins!"));
    CHECK(result.errors.starts_with("millstack: Not saved: "));
    CHECK(result.errors.rfind("Not saved") == result.errors.find("Not saved"));
    CHECK(contains(result.errors, "\n1. 1 2 2. 3 4 3. 5 6 4. 7 1-0\n"));
    CHECK(result.status == 1);
}

TEST_CASE("a FEN is a position, and an analysis keeps to a capture that is due") {
    const Result placing =
        run("analyze morris --depth 1 --position 'O*******/********/******** b p p 1 8 0 9 0 0'");
    CHECK(placing.out.starts_with("Position: .../.../.../...X../.../.../... O 8 9\n"));
    const Result due = run("analyze morris --depth 3 --all --moves 'g1 b2 g4 b4 a1 d1 a4 d2 g7'");
    CHECK(contains(due.out, "Best: g7x"));
    CHECK(!contains(due.out, "Also: a7"));
}

TEST_CASE("what had to be inferred from a bare list is said on standard error") {
    const Result result = run("analyze morris --depth 1 --json --load /dev/stdin", "1. 22 4");
    CHECK(result.errors.starts_with("millstack: These moves are read with PlayOK's numbers"));
    CHECK(contains(result.out, R"("rules": "standard")"));
}

TEST_CASE("--intro replaces the introduction, without its control codes") {
    const Scratch scratch;
    const Result result = run("kaos --intro " + quoted_path(scratch.put("intro.txt", "CS\t102 \x1b[2J\r\n")));
    CHECK(result.out.starts_with("CS\t102 ?[2J\n-----"));
}

TEST_CASE("a seed repeats a game between computers") {
    const Result first = run("morris -x 1 -o 2 --seed 5");
    CHECK(contains(first.out, "Thanks for playing."));
    CHECK(run("morris -x 1 -o 2 --seed 5").out == first.out);
    CHECK(run("morris -x 1 -o 2 --seed 6").out != first.out);
}

TEST_CASE("analyze reports the best move, or that the game is over") {
    const std::string position = " --position 'XX./.../O../OO..XX/.../.../..X X 0 0'";
    CHECK(contains(run("analyze morris --depth 3" + position).out, " wins in 1 move\n"));
    CHECK(contains(run("analyze morris --depth 3 --json" + position).out, R"("text": "wins in 1 move")"));
    CHECK(contains(run("analyze morris --json --moves d7-a7xd1" + position).out,
                   R"("status": "x-wins", "best": null)"));
}

TEST_CASE("analyze takes each kind of limit, and lists every move on request") {
    const std::string all = run("analyze kaos --all --nodes 5000 --threads 2 --time 60000").out;
    CHECK(contains(all, "Best: 2 wins in 47 moves\n"));
    CHECK(contains(all, "Also: 7 wins in 50 moves\n"));
    CHECK(contains(run("analyze kaos --pieces 4 --moves '1 2 3 4 5 6 7'").out, "X wins! X's hand is empty."));
}

TEST_CASE("review marks a move that throws a win away") {
    const Scratch scratch;
    const std::string file = quoted_path(scratch / "game.pgn");
    run("kaos --pieces 4 --position 'XXX/./././OO/./O/./. X' --save " + file, "1");
    const std::string text = run("review " + file).out;
    CHECK(contains(text, "1 X 1??"));
    CHECK(contains(text, " wins in 1 move\n"));
    CHECK(contains(run("review --json " + file).out, R"("move": "1", "verdict": "blunder")"));
    run("kaos --pieces 4 --overwrite --save " + file, "1 2 3 4 5 6 7");
    const std::string json = run("review --json " + file).out;
    CHECK(json.ends_with("\"x_chance\": 1.000}]}\n"));
    CHECK(contains(json, R"("x_accuracy": 100, "o_accuracy": )"));
}

TEST_CASE("solve prints the known values") {
    CHECK(contains(
        run("solve kaos --pieces 4 --json").out,
        R"("positions": 84403, "wins": 70569, "losses": 13834, "draws": 0, "winner": "X", "plies": 7)"));
    const Result text = run("solve kaos --pieces 4");
    CHECK(text.out.starts_with("Kaos with 4 pieces each: X wins in 7 plies"));
    CHECK(contains(text.errors, " MB of memory"));
}

TEST_CASE("a solution that solve has kept is found by analyze and by the perfect player" *
          doctest::skip(sanitized)) {
    const Scratch cache;
    const auto shows = [&](const std::vector<std::string>& arguments, std::string_view text, int status = 0) {
        Console console({arguments, {"XDG_CACHE_HOME=" + cache.folder().string()}, 400, 100});
        return console.exit_status() == status && console.shows(text);
    };
    const std::string position(slow_win);
    const std::vector<std::string> game{"morris", "--plain", "--position", position,
                                        "-x",     "perfect", "-o",         "1"};
    CHECK(shows(game, "needs the solution", 1));
    CHECK(shows({"solve", "morris", "--pieces", "3", "--keep", "--json"},
                R"("endings": [{"mover": 3, "other": 3, "positions": 2691920, "wins": 1442092, )"
                R"("draws": 614124, "losses": 635704}])"));
    CHECK(shows({"analyze", "morris", "--position", position, "--depth", "1", "--json"},
                R"({"kind": "win", "plies": 999, "exact": false, "text": "wins", "looked_up": true)"));
    CHECK(shows(game, "Player X wins!"));
}

TEST_CASE("Ctrl-C ends a review with what has been judged") {
    Console console({{"review", handout, "--game", "morris", "--plain"}, {}, 80, 100});
    REQUIRE(console.shows("Judged "));
    console.signal(SIGINT);
    CHECK(console.exit_status() == 1);
    CHECK(console.shows("1 X a1"));
    CHECK(console.shows("interrupted"));
}

TEST_CASE("--clock keeps a loaded game's time if it is that game's own, and otherwise replaces it") {
    const auto with = [](std::string_view options) {
        return run(fmt::format("{}{}",
                               "morris --load '" PROJECT_FOLDER
                               "/tests/records/fixtures/version-2-timed.pgn' ",
                               options))
            .out;
    };
    CHECK(contains(with(""), ", O 2:36\n"));
    CHECK(contains(with("--clock 2.5+3"), ", O 2:36\n"));
    CHECK(contains(with("--clock 9+0"), ", O 9:00\n"));
    CHECK_FALSE(contains(with("--clock off"), "Time left"));
}

TEST_CASE("names are told before the first board, without their control codes, and change nothing after it") {
    const std::string named = run("kaos --x-name Ann --o-name 'B\x1b[2J'", "5 4").out;
    const std::string unnamed = run("kaos", "5 4").out;
    CHECK(named.ends_with("X is Ann, and O is B?[2J.\n\n" + unnamed.substr(unnamed.find("-----"))));
}

TEST_CASE("JSON has a space after each colon and comma, and empty lists stay lists") {
    CHECK(run("analyze kaos --pieces 4 --moves '1 2 3 4 5 6 7' --json").out ==
          R"({"game": "kaos", "pieces": "4", "position": "X/O/X/O/X/O/X/./. O", "status": "x-wins", )"
          R"("best": null, "score": null, "depth": 0, "nodes": 0, "ms": 0, "moves": []})"
          "\n");
}

TEST_CASE("an introduction without a final newline doesn't run into the board") {
    const Scratch scratch;
    const auto introduced = [&](std::string_view text) {
        return run("morris --intro " + quoted_path(scratch.put("intro.txt", text))).out;
    };
    CHECK(introduced("Welcome") == introduced("Welcome\n"));
    CHECK(introduced("Welcome") == "Welcome\n" + introduced(""));
}

TEST_CASE("a standard input that can't be read is named as the cause") {
    const Result closed = run("kaos <&-");
    CHECK(closed.errors == "millstack: the standard input is closed\n");
    CHECK(closed.status == 1);
    CHECK(run("kaos </").errors == "millstack: the standard input can't be read: Is a directory\n");
}

TEST_CASE("without a full screen, study prints the game with its variations") {
    const std::string file = PROJECT_FOLDER "/tests/records/fixtures/version-1-study.pgn";
    CHECK(run("study " + file).out == contents(file));
    CHECK(run("study kaos --pieces 6 --moves '5 (4) 1'").out.ends_with("1. 5 (1. 4) 1... 1 *\n"));
    CHECK(run("study nowhere.pgn").status == 1);
    for (const char* wrong :
         {"study", "study kaos --game morris", "study a.pgn --load b.pgn", "study a.pgn --position x"})
        CHECK(run(wrong).status == 2);
}
