// Twelve Men's and Lasker Morris in plain mode.
#include <doctest/doctest.h>

#include "plain/transcripts.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

std::string in_lasker(const std::string& input, const plain::Options& options = {}) {
    return transcript(Position::start(morris_game(), "lasker"), input + "\nmoves\n", options);
}

}  // namespace

TEST_CASE("the board of Twelve Men's Morris has its diagonals") {
    const Position position = morris_at("X../.../..O/....../.../.../... X 11 11", "twelve");
    CHECK(plain::board_text(position, position.board_state()) == R"(    1   2   3  4  5   6   7

 A  X......................  A
    . \        .        / .
 B  .   ...............   .  B   
    .   . \    .    / .   .
 C  .   .   ......O   .   .  C
    .   .   .     .   .   .
 D  .........     .........  D
    .   .   .     .   .   .
 E  .   .   .......   .   .  E
    .   . /    .    \ .   .
 F  .   ...............   .  F   
    . /        .        \ .
 G  .......................  G

    1   2   3  4  5   6   7
)");
    CHECK(count(transcript(position, "", {.describe = true}), "Diagonal lines join a1, b2 and c3;") == 1);
}

TEST_CASE("in Lasker Morris, an answer is one point to place or two to slide") {
    const std::string text = in_lasker("d2 d6 d2 d3 d2 d3-c3");
    CHECK(count(text, "Moves so far: d2 d6 d2-d3 d2 d3-c3\n") == 1);
    CHECK(count(text, "Sorry") == 0);
    CHECK(count(text, "Player X has 9 pieces to place.  Enter a position, or positions from and to: ") == 2);
    CHECK(count(in_lasker("d2 d6", {.describe = true}), "Or X may slide d2 to b2, d1, d3 or f2.") == 1);
}

TEST_CASE("in Lasker Morris, no part of a wrong slide is placed") {
    for (const std::string wrong : {"d2 g7", "d1-a1", "d1a1", "d1 - a1", "d1- a1", "d6 - d7", "d2 d6"}) {
        CAPTURE(wrong);
        for (const bool at_terminal : {false, true}) {
            const std::string text =
                in_lasker(fmt::format("d2\nd6\n{}\nf4", wrong), {.at_terminal = at_terminal});
            CHECK(count(text, "Moves so far: d2 d6 f4\n") == 1);
            CHECK(count(text, "Sorry") == 1);
        }
    }
    CHECK(count(in_lasker("d2\nd6\nd6 d7\nf4", {.at_terminal = true}), "Moves so far: d2 d6 f4\n") == 1);
}

TEST_CASE("in Lasker Morris, a line that names only one's own piece is asked where that goes") {
    const std::string text = in_lasker("d2\nd6\nd2\nd3", {.at_terminal = true});
    CHECK(count(text, "Enter the position moving to: ") == 1);
    CHECK(count(text, "Moves so far: d2 d6 d2-d3\n") == 1);
}

TEST_CASE("in Lasker Morris, one person who types two neighbouring points means a slide") {
    const Position start = morris_at(".../.../.../.X..O./.../.../... X 9 9", "lasker");
    const std::string text =
        transcript(controller::new_game(start, {{}, {Level{1}}}), "a1 a4\nmoves\n", {.at_terminal = true});
    CHECK(count(text, "Sorry") == 1);
    CHECK(count(text, "Moves so far: none") == 1);
}
