// `check`, `export` and the example inputs, through the real program.
#include <doctest/doctest.h>

#include "build_kind.hpp"
#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

TEST_CASE("each example is plain input for a handout's program, and shows its step") {
    const auto transcript = [](std::string_view game, std::string_view name) {
        const std::string input =
            contents(fmt::format(PROJECT_FOLDER "/docs/examples/{}-{}.txt", game, name));
        for (const std::string_view word : words_of(input)) {
            const bool is_point =
                word.size() == 2 && word[0] >= 'a' && word[0] <= 'g' && word[1] >= '1' && word[1] <= '7';
            CHECK((game == "kaos" ? parse_number<int>(word).has_value() : is_point));
        }
        return run(fmt::format("{} --echo", game), input).out;
    };
    CHECK(contains(transcript("kaos", "centre"), "Full stack at position 5"));
    CHECK(contains(transcript("kaos", "edge"), "Full stack at position 2"));
    CHECK(contains(transcript("kaos", "corner"), "Full stack at position 1"));
    const std::string chain = transcript("kaos", "chain");
    CHECK(chain.find("Redistributing") < chain.rfind("Redistributing"));
    CHECK(contains(transcript("morris", "mill"), "remove"));
    CHECK(contains(transcript("kaos", "refused"), "Sorry, that is invalid."));
    CHECK(contains(transcript("morris", "refused"), "Sorry, that is invalid."));
    CHECK(contains(transcript("morris", "handout"), "Player X wins!"));
}

TEST_CASE("plain mode passes its own strict check, without a note") {
    if (sanitized || emulated) return;  // It starts Millstack 300 times.
    for (const std::string game : {"kaos", "morris"}) {
        const Result result = run(fmt::format(
            "check {0} \"'" MILLSTACK_BINARY "' {0}\" --strict --games 1 --time 20000 --json", game));
        CHECK(result.status == 0);
        CHECK(contains(result.out, R"("verdict": "pass", "notes": [],)"));
    }
}

TEST_CASE("a check reports both boards, a command that repeats the fault, and the points") {
    const Scratch scratch;
    const std::string program = (scratch / "morris").string();
    REQUIRE(std::system(
                fmt::format("cc -o '{}' '" TESTS_FOLDER "/check/programs/morris.c'", program).c_str()) == 0);
    const Result result = run(fmt::format("check morris '{} misses-a-mill' --time 20000 --gradescope {}",
                                          program, quoted_path(scratch / "results.json")));
    CHECK(result.status == 3);
    CHECK(contains(result.out,
                   "differs in Mills, found by \"the mill e4-f4-g4\"\n  g4 closes e4-f4-g4, but no capture "
                   "was asked for.\n"));
    CHECK(contains(result.out, "   G  ...........X...........  G       G  ...........X...........  G\n"));
    CHECK(contains(result.out, "differs     10       15     19        15       15"));
    CHECK(contains(contents(scratch / "results.json"),
                   "\"name\": \"Mills\",\n      \"score\": 19,\n      \"max_score\": 20,\n      \"status\": "
                   "\"failed\""));

    // The program loops at the end of its input, but the command must end.
    const std::size_t start = result.out.find("printf");
    const std::string repeat = result.out.substr(start, result.out.find('\n', start) - start);
    REQUIRE(std::system(fmt::format("{} > {}", repeat, quoted_path(scratch / "output")).c_str()) == 0);
    CHECK(contains(contents(scratch / "output"), "Player O has 7 pieces to place."));
}

TEST_CASE("a program that can't start fails alone, and its text stays text in every report") {
    const std::string programs =
        R"(check kaos --jobs 2 =missing "sh -c 'echo \"=1,2 $(printf '\033')[2J\" >&2; exit 1'")";
    const Result csv = run(programs + " --csv");
    CHECK(csv.status == 3);
    CHECK(csv.out.starts_with(
        "command,verdict,board,stacking,centre,edges,chains,points,most_points,sentence,input,notes\n"
        "'=missing,crash,0,0,0,0,0,0,55,Millstack can't start =missing: No such file or directory.,,\n"));
    CHECK(contains(csv.out, R"("At the start, it ended with status 1, after writing ""=1,2 ?[2J"".")"));
    for (const char* form : {"", " --json", " --csv"})
        CHECK_FALSE(contains(run(programs + form).out, "\x1b"));
}

TEST_CASE("neither a picture nor Gradescope's results replace a file of another kind") {
    const Scratch scratch;
    for (const std::string command : {"export kaos --moves 5 --output ", "check kaos true --gradescope "}) {
        const std::filesystem::path file = scratch.put("work.svg", "A student's work");
        CHECK(contains(run(command + quoted_path(file)).errors, "work.svg exists"));
        CHECK(contents(file) == "A student's work");
        CHECK(run(command + quoted_path(file) + " --overwrite").errors.empty());
        CHECK(run(command + quoted_path(file)).errors.empty());
    }
    CHECK(run("check kaos true true --gradescope " + quoted_path(scratch / "two.json")).status == 2);
}

TEST_CASE("export draws the move that is asked for, or says why it can't") {
    const Scratch scratch;
    const auto picture = [&](const std::string& options) {
        const Result result =
            run(fmt::format("export {} --output {}", options, quoted_path(scratch / "out.svg")));
        return result.status == 0 ? contents(scratch / "out.svg") : result.errors;
    };
    const std::string game = quoted_path(scratch.put("game.txt", "a1 b2 a4 b4 a7xb2"));
    CHECK(contains(picture(game), "<title>X plays a7xb2</title>"));
    CHECK(contains(picture(game + " --move 2"), "<title>O plays b2</title>"));
    CHECK(contains(picture(game + " --move 0"), "In hand: X 9, O 9"));
    CHECK(picture("kaos --moves '5 5 5 5' --position-only") ==
          picture("kaos --position './O/./X/./X/./O/. X'"));
    CHECK(picture(game + " --move 6") == "millstack: --move is 6, but the game has 5 moves\n");
    CHECK(
        contains(run("export kaos --output " + quoted_path(scratch / "out.png")).errors, "must end in .svg"));
}
