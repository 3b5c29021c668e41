// Reading a program's prose, and programs that print no board at all.
#include <doctest/doctest.h>

#include "check/prose.hpp"
#include "millstack/check/check.hpp"
#include "millstack/rules/position.hpp"

using namespace millstack;
using namespace millstack::check;

namespace {

Fault fault_of_script(const std::string& script) {
    const Command command{{"sh", "-c", script}};
    const Options options{.time = std::chrono::milliseconds(script == "sleep 60" ? 10 : 1000),
                          .start_up = std::chrono::milliseconds(script == "sleep 60" ? 10 : 20'000)};
    const Report report = check_programs(kaos::Position::game(), {&command, 1}, options).front();
    CHECK(report.points() == 0);
    REQUIRE(report.first_fault() != nullptr);
    return *report.first_fault();
}

}  // namespace

TEST_CASE("a winner is recognised in many wordings") {
    for (const char* text :
         {"Player X wins!", "Congratulations X, you won", "The winner is x.", "X is the winner. Sorry, O",
          "Winner: X", "X beats O.", "O has two pieces left, so X wins", "Player O loses"}) {
        CAPTURE(text);
        CHECK(Prose(text).announcement().value().winner == Side::X);
    }
    CHECK_FALSE(Prose("You win!").announcement().value().winner);
    CHECK_FALSE(Prose("Player X to move. Winding up...").announcement());
}

TEST_CASE("only a count of pieces to place is taken for a hand") {
    CHECK(Prose("Player X has 9 pieces to place.").hands() == std::vector{9});
    CHECK(Prose("X (1 piece left to place):").hands() == std::vector{1});
    CHECK(Prose("3 pieces in a row! O has 8 pieces left.").hands().empty());
}

TEST_CASE("output without a board is never a pass") {
    const Fault unreadable = fault_of_script(R"(printf '[[], [], []] \033]0;title\007\n')");
    CHECK(unreadable.sentence == "Its output could not be read as a board.");
    CHECK(unreadable.printed == "[[], [], []] ?]0;title?");
    CHECK(fault_of_script("true").sentence == "It printed nothing that could be read as a board.");
    // This one loops only because its input has ended.
    CHECK(fault_of_script("while :; do echo Square:; read square; done").verdict == Verdict::Differs);
}

TEST_CASE("a crash, a hang and a flood are told apart") {
    CHECK(fault_of_script("echo Oh no >&2; exit 4").sentence ==
          "At the start, it ended with status 4, after writing \"Oh no\".");
    CHECK(fault_of_script("echo Welcome; kill -SEGV $$").verdict == Verdict::Crash);
    CHECK(fault_of_script("sleep 60").sentence == "At the start, it showed no new board in 20 ms.");
    for (const char* script : {"yes", "yes | tr -d '\\n'", "yes >&2"})
        CHECK(fault_of_script(script).verdict == Verdict::Flood);
}
