#include <doctest/doctest.h>

#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

Start from_fen(std::string_view fen) {
    return parse_start(morris_game(), fen, "standard");
}

std::string fen_record(std::string_view fen, std::string_view moves) {
    return fmt::format("[Site \"Sanmill\"] [SetUp \"1\"] [FEN \"{}\"]\n{}", fen, moves);
}

}  // namespace

TEST_CASE("a FEN lists the rings from the inside out, each clockwise from the top") {
    const auto names = words_of("d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7");
    for (std::size_t index = 0; index < names.size(); ++index) {
        std::string board = "********/********/********";
        board[index + index / 8] = 'O';
        CHECK(from_fen(board + " b p p 1 8 0 9 0 0 0 1").position ==
              played(Position::start(morris_game(), "standard"), names[index]).position());
    }
}

TEST_CASE("a record plays on from its FEN") {
    const Record record =
        read_record(fen_record("@*******/*O*O*O**/@*@****O b m s 4 0 3 0 0 0 0 12", "12... d5-a1 f6-f4 *"))
            .record;
    CHECK(record.history.start().text() == "..X/X../.../...O.O/.../X.X/.O. O 0 0");
    CHECK(moves_of(record) == "d5-a1 f6-f4");
}

TEST_CASE("a set-up position needs no moves, unless a tag promises some") {
    const std::string set_up = fen_record("O*******/@*******/******** w p p 1 8 1 8 0 0", "");
    CHECK(read_record(set_up).record.history.position().text() == ".../.../.../...XO./.../.../... X 8 8");
    for (const char* tag : {"[PlyCount \"3\"]", "[Result \"1-0\"]", "[Format \"Millstack 1\"]"})
        CHECK(refusal(tag + set_up).find("cut short") != std::string::npos);
}

TEST_CASE("a FEN's quiet plies count towards a draw") {
    const std::string fen = "O*@*O***/*@***O*@/**O***@* w m s 4 0 4 0 0 0 -1 -1 -1 -1 0 99 70 ids:nodes";
    const Record record = read_record(fen_record(fen, "d5-e5 *")).record;
    CHECK(record.outcome() == Outcome{std::nullopt, Ending::NoProgress});
    CHECK(record.history.prefix(0).quiet_turns() == 99);
    CHECK(
        refusal(fen_record(edited(fen, "99", "-9"), "*")).ends_with("must be from 0 to 100000, not \"-9\""));
}

TEST_CASE("a FEN with a capture due opens at that choice") {
    const std::string_view placed = "********/@*@*****/*****OOO w p r 3 6 2 7 1 0 0 3";
    const std::string_view slid = "@*@*@***/O*@*****/*****OOO w m r 4 0 4 0 1 0 0 30";
    for (const std::string_view fen : {placed, slid}) {
        const Start start = from_fen(fen);
        CHECK(start.capture_due.value().from.has_value() == (fen == slid));
        CHECK(read_record(fen_record(fen, "*")).record.turn().step() == Step::Take);
    }
    CHECK(read_record(fen_record(placed, "3. xf4 g1 *")).record.history.position().text() ==
          "XXX/.../.../....O./.../.../O.. X 6 6");
    CHECK(read_record(fen_record(slid, "xf4 *")).record.history.position().text() ==
          "XXX/.../.../..OOX./.O./.../... O 0 0");
}

TEST_CASE("a FEN that can't be true is refused, with the cause") {
    const auto why = [](std::string_view fen) { return error_of([&] { from_fen(fen); }); };
    CHECK(why("O******/********/******** b p p 1 8 0 9") ==
          "a FEN's ring, \"O******\", must be 8 points, each O, @ or *");
    CHECK(why("O*******/********/******** x p p 1 8 0 9") ==
          "a FEN's side to move must be w or b, not \"x\"");
    CHECK(why("O*******/********/******** b p p 2 7 0 9") ==
          "this FEN counts 2 pieces of X's, but its board has 1");
    CHECK(why("O*******/********/******** b p p 1 11 0 12") ==
          "under standard rules a FEN counts 0 to 9 pieces, not \"11\"");
    CHECK(why("O*******/********/******** b p p 1 9 0 9") ==
          "X has 1 piece on the board and 9 in hand but owns 9");
    CHECK(why("O*******/@*******/******** w p r 1 8 1 8 1 0").ends_with("no move of X's earns one"));
    CHECK(why("********/@*@*****/*****OOO w p r 3 6 2 7 2 0")
              .starts_with("this FEN has more than one capture"));
    CHECK(refusal("[Position \"X../.../.../....../.../.../... O 8 9\"]\n" +
                  fen_record("O*******/********/******** b p p 1 8 0 9", "*"))
              .ends_with("line 1 gives another start"));
}
