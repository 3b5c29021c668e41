// Reading a program's boards and prose, and programs that print no board at all.
#include <doctest/doctest.h>

#include "check/kaos/kaos.hpp"
#include "check/morris/morris.hpp"
#include "millstack/check/check.hpp"
#include "millstack/rules/position.hpp"
#include "millstack/support/text.hpp"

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

/// The boards that are found, each as its spots and its two hands.
std::vector<std::string> boards_in(std::string_view output, BoardReader& reader) {
    std::vector<std::string> boards;
    for (const std::string_view line : split(output, '\n')) {
        if (const auto board = reader.read(line).board)
            boards.push_back(fmt::format("{} {} {}", join(board->spots, "/"), board->hands[Side::X],
                                         board->hands[Side::O]));
    }
    return boards;
}

}  // namespace

TEST_CASE("Kaos hands are read in any wording, and no other number is taken for one") {
    const auto rows = [](std::string_view last) {
        return fmt::format("{0}{0}{0}{0}\n{0}{0}{0}{0}\n{0}{0}{0}{1}\n", "│ · │ · │ · │\n", last);
    };
    const std::string prompt = "Piece returned to O: 1\nO has 3 pieces left. Place a piece for O (1-9): ";
    for (const std::string_view layout :
         {"Pieces for X: {1}\n{0}Pieces for O: {2}\n", "X: {1}   O: {2}\n{0}",
          "{1} pieces for X\n{0}{2} pieces for O\n", "{0}Player 1 (X) has {1}/12\nPlayer 2 (O) has {2}/12\n",
          "X: {1}\n{0}O: {2}\n"}) {
        CAPTURE(layout);
        const std::string output =
            fmt::format("O starts with 12 pieces.\nSo does the other side.\nX and O have 12 each.\n{}{}\n{}",
                        fmt::format(fmt::runtime(layout), rows("_ _ _"), 12, 12), prompt,
                        fmt::format(fmt::runtime(layout), rows("x _ O  7 8 9"), 11, 10));
        CHECK(boards_in(output, *kaos_reader()) ==
              std::vector<std::string>{"//////// 12 12", "//////X//O 11 10"});
    }
}

TEST_CASE("a Morris board is read within a frame, beside other text and in lower case") {
    const std::string_view board =
        "A mill is three in a row.\n| a +--+--x a |\n| b | +-+-+ | b  X: 1 piece\n| c | |+++| | c\n| d +-+-+ "
        "+-O-+ d\n| e | |+++| | e\n"
        "| f | +-+-+ | f\n| g +--+--+ g |\n";
    CHECK(boards_in(board, *morris_reader()) == std::vector<std::string>{"//X///////////O////////// 0 0"});
}

TEST_CASE("a winner is recognised in many wordings") {
    for (const char* text : {"Player X wins!", "Congratulations X, you won", "The winner is x.",
                             "X is the winner. Sorry, O", "Winner: X", "X beats O.",
                             "O has two pieces left, so X wins", "Player O loses", "O was beaten by X"}) {
        CAPTURE(text);
        CHECK(Prose(text).announcement().value().winner == Side::X);
    }
    CHECK(Prose("Player 2 wins!").announcement().value().winner == Side::O);
    CHECK_FALSE(Prose("X needs 1 more move to win!").announcement());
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
