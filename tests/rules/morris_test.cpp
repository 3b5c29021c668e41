#include <doctest/doctest.h>

#include <set>

#include "games.hpp"
#include "millstack/rules/morris/indexing.hpp"
#include "millstack/rules/turn.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

/// The reason for the first of these choices that is refused.
std::string refusal(const Position& position, std::string_view points) {
    Turn turn(position);
    for (const std::string_view name : words_of(points)) {
        if (const auto chosen = turn.choose(*morris_game().spot_named(name)); !chosen)
            return chosen.error().cause();
    }
    return "";
}

constexpr std::string_view sliding = "XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0";

}  // namespace

TEST_CASE("a new mill takes one piece, and a standing one takes nothing") {
    const Position position = played(Position::start(morris_game()), "a1 b2 a4 b4").position();
    CHECK_FALSE(find_move(position, "a7"));
    CHECK(played(position, "a7xb4 g1 g7").position().text() == "XXX/O../.../....../.../.../O.X O 5 6");
}

TEST_CASE("two mills at once take one piece") {
    const Position position = played(Position::start(morris_game()), "a4 b2 a7 b4 d1 f2 g1 f4").position();
    const Events events = position.events(*find_move(position, "a1xb2"));
    CHECK(events_of<event::MillClosed>(events).size() == 2);
    CHECK(events_of<event::Taken>(events).size() == 1);
}

TEST_CASE("a mill takes nothing from an empty board") {
    CHECK(find_move(morris_at("XX./.../.../....../.../.../... X 5 5"), "a7"));
}

TEST_CASE("only standard rules protect a mill, and only while other pieces are loose") {
    constexpr std::string_view loose = "XX./O../.../....../.../.../OOO X 5 5";
    CHECK(refusal(morris_at(loose), "a7 g1").empty());
    CHECK(refusal(morris_at(loose, "standard"), "a7 g1").starts_with("g1 stands in a mill"));
    CHECK(refusal(morris_at("XX./.../.../....../.../.../OOO X 6 6", "standard"), "a7 g1").empty());
}

TEST_CASE("only standard rules let three pieces fly") {
    constexpr std::string_view three = "XX./.../..X/....../OO./.O./.O. X 0 0";
    CHECK(refusal(morris_at(three), "a1 g7") == "g7 is not next to a1");
    CHECK(refusal(morris_at(three, "standard"), "a1 g7").empty());
}

TEST_CASE("a refused choice says why") {
    const Position position = morris_at(sliding);
    CHECK(refusal(position, "c3") == "there is no piece on c3");
    CHECK(refusal(position, "b4") == "the piece on b4 belongs to O");
    CHECK(refusal(position, "a1") == "the piece on a1 has no empty point next to it");
    CHECK(refusal(position, "a7 a4") == "a4 is occupied");
}

TEST_CASE("a side loses with two pieces or with no move") {
    CHECK(played(morris_at("XX./.../O../OO..XX/.../.../..X X 0 0"), "d7-a7xd1").outcome() ==
          Outcome{Side::X, Ending::TooFewPieces});
    CHECK(played(morris_at("OX./.../.../.X...X/.../.../OXO X 0 0"), "d2-d1").outcome() ==
          Outcome{Side::X, Ending::Blocked});
}

TEST_CASE("the third occurrence of a position draws, if draws are on") {
    const Position start = morris_at(sliding);
    const std::string round = "d5-c5 d3-c3 c5-d5 c3-d3 ";
    CHECK_FALSE(played(start, round).outcome());
    CHECK(played(start, round + round).outcome() == Outcome{std::nullopt, Ending::Repetition});
    CHECK_FALSE(played(start, round + round, false).outcome());
}

TEST_CASE("a hundred turns without a placement or capture draw") {
    History game(morris_at("X.X/.X./O.O/X....O/.O./X../..O X 0 0"), true);
    Random random(1);
    while (game.length() < 100) {
        REQUIRE_FALSE(game.outcome());
        const Move move = random.pick(game.position().moves());
        game.push(move);
        if (move.take || game.occurrences() == 3 || game.position().outcome()) game.pop();
    }
    CHECK(game.outcome() == Outcome{std::nullopt, Ending::NoProgress});
}

TEST_CASE("flying is explained when it begins") {
    const Position position = morris_at("XX./O../O../OO..XX/.../.../..X X 0 0", "standard");
    CHECK(position.remark(*find_move(position, "d7-a7xd1")).starts_with("O is down to three pieces"));
}

TEST_CASE("impossible Morris positions are refused by cause") {
    CHECK_THROWS_WITH(morris_at(".../.../.../....../.../.../... X"),
                      "a Morris position is seven rows, the side to move and both hands, such as "
                      "\".../.../.../....../.../.../... X 9 9\"");
    CHECK_THROWS_WITH(morris_at(".../... X 9 9"), "there must be 7 rows, not 2");
    CHECK_THROWS_WITH(morris_at(".../.../.../.../.../.../... X 9 9"),
                      "row D, \"...\", must be 6 points, each X, O or a dot");
    CHECK_THROWS_WITH(morris_at("X../.../.../....../.../.../... X 9 9"),
                      "X has 1 piece on the board and 9 in hand but owns 9");
    CHECK_THROWS_WITH(morris_at(".../.../.../....../.../.../... X -1 9"),
                      "under classic rules a hand holds 0 to 9 pieces, not \"-1\"");
}

TEST_CASE("Morris move counts") {
    CHECK(perft(Position::start(morris_game()), 4) == 255024);
    CHECK(perft(morris_at("O.O/XXX/X../....X./.../.OX/... O 0 0"), 6) == 173076);
    CHECK(perft(morris_at("OOO/.OX/.X./OXX..O/..X/.../X.O O 1 2", "standard"), 6) == 492020);
}

TEST_CASE("move counts of Twelve Men's and Lasker Morris") {
    CHECK(perft(Position::start(morris_game(), "twelve"), 3) == 12144);
    CHECK(perft(morris_at("XOX/OO./X.O/.OX.../XXX/O../..X O 3 4", "twelve"), 3) == 2047);
    CHECK(perft(morris_at("X../X.O/X../.XX..O/XXO/.XO/.XO X 0 0", "twelve"), 3) == 1986);
    CHECK(perft(Position::start(morris_game(), "lasker"), 3) == 13552);
    CHECK(perft(morris_at(".XX/O.O/OX./..O..X/OO./.O./.O. X 3 2", "lasker"), 3) == 11918);
    CHECK(perft(morris_at("O.X/XX./OO./OOO.XX/OO./.../OO. X 1 0", "lasker"), 3) == 2075);
}

TEST_CASE("only Twelve Men's Morris has diagonals, for mills and for slides") {
    constexpr std::string_view corners = "X../X../.../O..O../O../.../..X X ";
    CHECK(find_move(morris_at(std::string(corners) + "2 2", "twelve"), "c3xd1"));
    CHECK(find_move(morris_at(std::string(corners) + "2 2", "standard"), "c3"));
    CHECK(refusal(morris_at("X.X/X../.../O..O../O../.../..X X 0 0", "twelve"), "b2 c3").empty());
    CHECK(refusal(morris_at("X.X/X../.../O..O../O../.../..X X 0 0", "standard"), "b2 c3") ==
          "c3 is not next to b2");
}

TEST_CASE("on a full board X has no move, and loses") {
    const Position last = morris_at("XOX/OXO/XOX/OXOOXO/XOX/OXO/XX. O 0 1", "twelve");
    CHECK(played(last, "g7").outcome() == Outcome{Side::O, Ending::Blocked});
}

TEST_CASE("in Lasker Morris, the first point decides between placing and sliding") {
    const Position position = morris_at("XO./.../.../O.X.../.../.../... X 8 8", "lasker");
    const auto point = morris::point_named;
    Turn turn(position);
    CHECK(turn.step() == Step::PlaceOrLift);
    CHECK(turn.step_at(point("d2")) == Step::Place);
    CHECK(turn.step_at(point("d3")) == Step::Lift);
    CHECK(refusal(position, "a1") == "the piece on a1 has no empty point next to it");
    CHECK(refusal(position, "a4") == "the piece on a4 belongs to O");
    CHECK(played(position, "d3-d2").position().text() == "XO./.../.../OX..../.../.../... O 8 8");

    // With a piece lifted, a point that is out of reach must not be taken for a placement.
    REQUIRE(turn.choose(point("d3")));
    CHECK(turn.choose_or_switch(point("g7")).error().cause() == "g7 is not next to d3");
}

TEST_CASE("in Lasker Morris, three pieces fly only once the hand is empty") {
    CHECK(refusal(morris_at("XX./.../.../....../OO./.O./.O. X 1 0", "lasker"), "a1 g7") ==
          "g7 is not next to a1");
    CHECK(refusal(morris_at("XX./X../.../....../OO./.O./.O. X 0 0", "lasker"), "a1 g7").empty());
}

TEST_CASE("a rule set needs no code of its own, even for a board with other points") {
    const Position start{morris::Position(six_men)};
    CHECK(perft(start, 3) == 16 * 15 * 14);
    CHECK(refusal(start, "c3") == "this board has no point c3");
    // The two squares are joined by lines of two points, which are for slides but not for mills.
    const Position placed = played(start, "a4 a1 b4 g7 d1 b2 d2 f6 g4 a7 f2 g1").position();
    CHECK(placed.board_state().on_board(Side::O) == 6);
    CHECK(refusal(placed, "g4 f4").empty());
    CHECK_THROWS_WITH(morris::Position(six_men, {morris::bit(morris::point_named("c3")), 0}, {}),
                      "this board has no point c3");
}

TEST_CASE("each of the 16 symmetries of the Morris board keeps its lines") {
    std::set<rings::Bits> lines;
    for (const morris::Line& line : morris::plain_board.lines())
        lines.insert(rings::from_points(morris::points_of(line)));
    std::set<rings::Bits> images;
    for (int symmetry = 0; symmetry < rings::symmetries; ++symmetry) {
        for (const rings::Bits line : lines) CHECK(lines.contains(rings::image(line, symmetry)));
        images.insert(rings::image(0x400000003, symmetry));
    }
    CHECK(images.size() == rings::symmetries);
    for (const rings::Bits image : images) CHECK(rings::canonical(image) == *images.begin());
}

TEST_CASE("a relative position is the mover's view, and converts back") {
    const auto position = morris::Position::parse("XX./O../.../....../.../.../... O 7 8", "standard");
    CHECK(morris::RelativePosition::of(position).value().position(position.rules()).text() ==
          "OO./X../.../....../.../.../... X 8 7");
    CHECK_FALSE(morris::RelativePosition::of(morris::Position(position.rules(), {}, {3, 5})));
}
