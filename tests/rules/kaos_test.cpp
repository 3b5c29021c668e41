#include <doctest/doctest.h>

#include "games.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

std::string after(std::string_view position, std::string_view moves) {
    return played(kaos_at(position), moves).position().text();
}

std::string topples(const Position& position, std::string_view move) {
    std::string squares;
    for (const auto& topple : events_of<event::Toppled>(position.events(*find_move(position, move)))) {
        squares += kaos_game().name_of(topple.at);
    }
    return squares;
}

}  // namespace

TEST_CASE("O deals up, right, down, left, top piece first") {
    CHECK(after("././././XXO/./././. O", "5") == "./O/./X/./O/./X/. X");
}

TEST_CASE("X deals down, left, up, right") {
    CHECK(after("././././OOX/./././. X", "5") == "./O/./X/./O/./X/. O");
}

TEST_CASE("a piece dealt off the board returns to its owner") {
    const BoardState board = played(kaos_at("XOO/./././././././. X"), "1").position().board_state();
    CHECK(board.hands == PerSide<int>{10, 12});
}

TEST_CASE("full stacks topple in the order in which they filled, and a fifth piece leaves one behind") {
    const Position position = played(Position::start(kaos_game()), "1 1 1 2 2 2 4 4 4 5 5 5").position();
    CHECK(topples(position, "1") == "1425");
    CHECK(position.after(*find_move(position, "1")).text() == "OO/O/O/X/O/X/X/X/. O");
    CHECK(position.remark(*find_move(position, "1")).starts_with("A waiting stack grew to five"));
}

TEST_CASE("the mover wins with an empty hand, once the chain has settled") {
    const Position position = kaos_at("XXX/XX/X/XX/O/XXX/./O/. X");
    CHECK(played(position, "9").outcome() == Outcome{Side::X, Ending::EmptyHand});
    CHECK(played(position, "9").position().moves().empty());
    CHECK_FALSE(played(position, "1").outcome());
    CHECK(position.remark(*find_move(position, "1")).starts_with("That was X's last piece"));
}

TEST_CASE("the number of pieces sets the length of the game") {
    CHECK(played(Position::start(kaos_game(), "4"), "1 2 3 4 5 6 7").outcome()->winner == Side::X);
}

TEST_CASE("impossible Kaos positions are refused by cause") {
    CHECK_THROWS_WITH(kaos_at("././. X"), "there must be 9 stacks, not 3");
    CHECK_THROWS_WITH(kaos_at("XXXX/./././././././. X"), "stack 1, \"XXXX\", is more than three high");
    CHECK_THROWS_WITH(kaos_at("./Q/././././././. X"), "stack 2, \"Q\", may hold only X and O");
    CHECK_THROWS_WITH(kaos_at("XXX/XX/././././././. X", "4"), "X has 5 pieces on the board but owns 4");
    CHECK_THROWS_WITH(kaos_at("././././././././. Z"), "the side to move must be X or O, not \"Z\"");
}

TEST_CASE("Kaos move counts") {
    CHECK(perft(kaos_at("OXO/./OOX/OOO/XX/OX/O/./OX O"), 6) == 389898);
    CHECK(perft(kaos_at("XO/OXO/XXX/O/O/XO/XO/OOO/XXX O"), 6) == 371277);
}
