// Checks the sample programs, each with one quirk at a time.
#include <doctest/doctest.h>

#include <fmt/format.h>

#include "build_kind.hpp"
#include "millstack/check/check.hpp"
#include "millstack/rules/position.hpp"
#include "millstack/support/process.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::check;

namespace {

/// The interpreter itself, as `python3` may be a script that is slow to start.
std::string python() {
    Process process({{"python3", "-c", "import sys; print(sys.executable)"}});
    std::string path;
    while (process.is_output_open()) path += process.read(std::chrono::seconds(1));
    return std::string(trim(path));
}

/// `program` is "kaos.c" or "morris.py", and so on.
Report check_sample(const std::string& program, const std::string& quirk, Options options = {}) {
    static const test::Scratch scratch;
    const std::filesystem::path source = TESTS_FOLDER "/check/programs/" + program;
    const std::string binary = scratch / source.stem().string();
    static const std::string interpreter = python();
    Command command{{interpreter, "-S", source, quirk}};
    if (source.extension() == ".c") {
        if (!std::filesystem::exists(binary))
            REQUIRE(std::system(
                        Command{{"cc", "-Wall", "-Werror", "-o", binary, source}}.for_shell().c_str()) == 0);
        command = {{binary, quirk}};
    }
    // Only a program that is meant to hang is given a time that a busy machine could exceed.
    options.time = std::chrono::seconds(quirk == "hangs" ? 1 : 20);
    options.games = 3;
    return check_programs(*find_game(source.stem().string()), {&command, 1}, options).front();
}

/// "pass", or the verdict, the input and the sentence.
std::string summary_of(const Report& report) {
    const Fault* fault = report.first_fault();
    if (fault == nullptr) return "pass";
    constexpr std::size_t longest_shown = 7;
    const std::string input = fault->input.size() <= longest_shown
                                  ? join(fault->input, " ")
                                  : fmt::format("{} lines", fault->input.size());
    return fmt::format("{} [{}] {}", name_of(fault->verdict), input, fault->sentence);
}

struct Sample {
    std::string program;
    std::string quirk;
    std::string expected;
};

/// Forking is slow with a sanitizer or an emulator, so those builds take every sixth sample.
std::vector<Sample> thinned(const std::vector<Sample>& samples) {
    std::vector<Sample> kept;
    for (std::size_t index = 0; index < samples.size(); index += test::sanitized || test::emulated ? 6 : 1)
        kept.push_back(samples[index]);
    return kept;
}

}  // namespace

TEST_CASE("a right program passes, and its own choices are notes") {
    const std::vector<Sample> samples{
        {"kaos.c", "recursive", "topples the stacks of a chain in its own order"},
        {"kaos.c", "", "prints without end if its input ends"},
        {"kaos.c", "newest-first", "topples the stacks of a chain in its own order"},
        {"kaos.c", "fifth-goes-home", "its own rule for a fifth piece"},
        {"kaos.c", "spins-at-end", "doesn't stop if its input ends"},
        {"kaos.c", "top-piece-deals", "away from the owner of the top piece"},
        {"kaos.c", "last-piece-wins", "as soon as a last piece is played"},
        {"kaos.c", "no-trace", "shows no trace"},
        {"morris.c", "takes-two", "two mills at once"},
        {"kaos.c", "spacing", "Its spacing differs"},
        {"kaos.c", "quits-at-zero", "doesn't ask again after a square that doesn't exist"},
        {"kaos.py", "", "words a refusal differently"},
        {"morris.c", "", "a side that can't move"},
        {"morris.c", "spacing", "Its spacing differs"},
        {"morris.c", "asks-only-for-destination", "its own introduction"},
        {"morris.c", "refuses-on-stderr", "prints its refusals on standard error"},
        {"morris.c", "sample-board", "its own introduction"},
        {"kaos.c", "chatty", "prints other text"},
        {"morris.py", "", "words its prompts differently"}};
    for (const Sample& sample : thinned(samples)) {
        const Report report = check_sample(sample.program, sample.quirk);
        const std::string notes = join(report.notes, " ");
        INFO(sample.program, " ", sample.quirk, ": ", notes);
        CHECK(summary_of(report) == "pass");
        CHECK(report.points() == report.most_points());
        CHECK(notes.find(sample.expected) != std::string::npos);
    }
}

TEST_CASE("each bug is found, and is told in one sentence with a short input") {
    const std::vector<Sample> samples{
        {"morris.c", "misses-a-mill",
         "differs [e4 b2 f4 c3 g4] g4 closes e4-f4-g4, but no capture was asked for."},
        {"morris.c", "standing-mill-takes",
         "differs [8 lines] e3 closes no mill, but a capture was asked for."},
        {"morris.c", "crosses-the-centre",
         "differs [19 lines] c4 e4 was accepted, though e4 is not next to c4."},
        {"morris.c", "slides-any-piece",
         "differs [19 lines] b2 b4 was accepted, though the piece on b2 belongs to O."},
        {"morris.c", "flies", "differs [30 lines] g1 a4 was accepted, though a4 is not next to g1."},
        {"morris.c", "takes-own-piece",
         "differs [a1 b2 a4 b4 a7 a1] a1 was accepted, though O has no piece on a1."},
        {"morris.c", "asks-again-once", "differs [b4 a2 b4] b4 was accepted, though b4 is occupied."},
        {"morris.c", "upper-case-only", "differs [a1] a1 is legal, but it was refused."},
        {"morris.c", "crashes", "crash [g7] On the answer g7, it was killed by signal 6 (Aborted)."},
        {"morris.c", "miscounts", "differs [] X has 9 pieces to place, but the prompt says 10."},
        {"morris.c", "silent-refusal", "differs [a2] a2 is invalid, but no message said so."},
        {"morris.c", "wins-early", "differs [29 lines] The game is not over, but it announced a winner."},
        {"morris.c", "x-always-wins", "differs [33 lines] After f4, O has won, but X was said to win."},
        {"morris.c", "garbles", "differs [a1 a4] After O plays a4, point a4 should hold O, but is empty."},
        {"morris.py", "jumps", "differs [19 lines] d6 a7 was accepted, though a7 is not next to d6."},
        {"morris.py", "o-slides-in-vain",
         "differs [20 lines] c4 b4 closes b2-b4-b6, but no capture was asked for."},
        {"kaos.c", "same-way",
         "differs [5 5 5 1 5] X's topple at 5 was dealt as O's would be, but X begins furthest from the "
         "player: down, left, up, right."},
        {"kaos.c", "upside-down",
         "differs [1] After X plays 1, square 1 shows a piece with an empty level below it."},
        {"kaos.c", "wraps", "differs [6 6 6 6] After O plays 6, square 7 should be empty, but holds X."},
        {"kaos.c", "mover-gets-all",
         "differs [2 2 2 1 2] After X plays 2, X should have 9 pieces in hand, not 10."},
        {"kaos.c", "floods",
         "flood [3 3 3 3] On the answer 3, it printed more than 100 kB without a new board."},
        {"kaos.c", "chains-only-forwards",
         "differs [5 5 2 5 2 2 5] After X plays 5, square 2 is full but has not toppled."},
        {"kaos.c", "short-queue",
         "differs [26 lines] After O plays 5, square 4 is full but has not toppled."},
        {"kaos.c", "always-asks-x", "differs [1] It is O's turn, but the prompt names X."},
        {"kaos.c", "hangs", "hang [7 7 7 7] On the answer 7, it showed no new board in 1000 ms."},
        {"kaos.c", "o-never-wins", "differs [24 lines] After 5, O has won, but the program went on."},
        {"kaos.c", "crashes", "crash [9 9 9 9] On the answer 9, it was killed by signal 6 (Aborted)."},
        {"kaos.py", "anticlockwise",
         "differs [5 1 5 5 5] After X plays 5, square 4 should hold O, but holds X."},
        {"kaos.py", "runs-off-the-list",
         "crash [8 8 8 8] On the answer 8, it ended with status 1, after writing \"IndexError: list index "
         "out of range\"."}};
    for (const Sample& sample : thinned(samples)) {
        INFO(sample.program, " ", sample.quirk);
        CHECK(summary_of(check_sample(sample.program, sample.quirk)) == sample.expected);
    }
}

TEST_CASE("a fault that would show in every case costs only one, so that the others are still judged") {
    for (const char* quirk : {"miscounts", "upper-case-only", "silent-refusal"}) {
        const Report report = check_sample("morris.c", quirk);
        CAPTURE(quirk);
        int failed = 0;
        for (const StepResult& step : report.steps) failed += step.cases - step.passed;
        CHECK(failed == 1);
        if (test::sanitized) break;
    }
}

TEST_CASE("a step's points are in proportion to its cases") {
    std::vector<int> points;
    for (const StepResult& step : check_sample("kaos.c", "same-way").steps) points.push_back(step.points());
    CHECK(points == std::vector{5, 10, 8, 5, 9, 0});
}

TEST_CASE("a strict check wants the bytes") {
    CHECK(summary_of(check_sample("kaos.c", "", {.strict = true})) == "pass");
    CHECK(summary_of(check_sample("kaos.c", "spacing", {.strict = true})) ==
          R"(differs [] Line 3 from the first board should be " _    _    _    ", but is "\t_\t_\t_ ".)");
    CHECK(summary_of(check_sample("kaos.c", "no-trace", {.strict = true}))
              .starts_with("differs [5 5 5 5] Line 81 "));
}
