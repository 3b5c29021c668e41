#include "millstack/controller/study/paste.hpp"

#include <doctest/doctest.h>

#include "controller/harness.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/overloaded.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Match match_after(const Game& game, std::string_view moves) {
    return Match(records::play_on(two_people(game), moves).record);
}

std::string pasted(std::string_view text, const std::optional<Match>& board = std::nullopt) {
    return std::visit(
        Overloaded{
            [&](const std::vector<Move>& moves) { return "play " + moves_text(board->game(), moves); },
            [](const records::Reading& game) { return "open " + game.record.history.position().text(); },
            [](const Error& refusal) { return std::string(refusal.what()); }},
        read_paste(text, board ? &*board : nullptr));
}

std::vector<Move> line_of(const Harness& harness, std::string_view text) {
    return std::get<std::vector<Move>>(read_paste(text, &harness.referee.match()));
}

}  // namespace

TEST_CASE("pasted moves go on with the game on the board, or are refused whole") {
    const Match begun = match_after(morris_game(), "d2 a1");
    CHECK(pasted("2. D1 g7\r3. d3!xa1\r", begun) == "play d1 g7 d3xa1");
    CHECK(pasted("d1 g7 d3", begun) == "play d1 g7 d3");
    CHECK(pasted("xa1 b4", match_after(morris_game(), "d2 a1 d1 g7 d3")) == "play d3xa1 b4");
    CHECK(pasted("1. 5 1 2. 9", match_after(kaos_game(), "")) == "play 5 1 9");
    CHECK(pasted("5 1 12", match_after(kaos_game(), "")) == "12: there is no square 12");
    CHECK(pasted("2. 9 3 3. 7", match_after(kaos_game(), "5 1 9 3")) ==
          "it begins at move 2, and this game is at move 3");
    CHECK(pasted("d1 g7 a1", begun) == "a1: a1 is occupied");
    CHECK(pasted("d1\rg7 and so on", begun) == "line 2: and: this is not a move");
}

TEST_CASE("a pasted game or position is for opening, on any board or none") {
    const std::string saved = records::record_text(match_after(kaos_game(), "5 1").record());
    const std::vector<std::optional<Match>> boards{std::nullopt, match_after(kaos_game(), "9"),
                                                   match_after(morris_game(), "g7")};
    for (const auto& board : boards) {
        for (const std::string_view text : {std::string_view(saved), {"1. 5 1"}, {" O/./././X/./././. X\n"}})
            CHECK(pasted(text, board) == "open O/./././X/./././. X");
        for (const std::string_view text : {"1. d5", ".../.../.../...X../.../.../... O 8 9",
                                            "O*******/********/******** b p p 1 8 0 9 0 0"})
            CHECK(pasted(text, board) == "open .../.../.../...X../.../.../... O 8 9");
    }
    CHECK(pasted("5 1", match_after(morris_game(), "")).starts_with("open "));
    CHECK(pasted("5 1 0-1", match_after(kaos_game(), "")).starts_with("open "));
}

TEST_CASE("anything else is refused in a few words") {
    for (const std::string_view text :
         {"", "  ", "Quit your job, and save the world.", "(", "/usr/bin/env", "\x1b[2J"}) {
        CHECK(pasted(text) == "it is not moves, a game or a position");
        CHECK(pasted(text, match_after(kaos_game(), "")) == "it is not moves, a game or a position");
    }
    CHECK(pasted(".../.../.../....../.../... X 9 9") == "there must be 7 rows, not 6");
    CHECK(pasted("[Variant \"Morabaraba\"] a1").ends_with("Millstack doesn't play Morabaraba"));
}

TEST_CASE("the referee plays a line for both sides, and shows its last move") {
    Harness harness(against_seat(morris_game()));
    CHECK(harness.referee.submit_line(line_of(harness, "d2 a1 d1 g7 d3"), harness.now));
    CHECK(harness.wait(0s).count<report::Moved>() == 1);
    CHECK(harness.referee.match().turn().step() == Step::Take);

    CHECK(harness.referee.submit_line(line_of(harness, "xg7"), harness.now));
    CHECK(harness.wait(0s).moves() == "d2 a1 d1 g7 d3xg7");
    CHECK(harness.seat[Side::O].asked == Question::NextMove);
    CHECK(harness.referee.submit_line(line_of(harness, "b4"), harness.now).error().cause() ==
          "it is O's turn");
}

TEST_CASE("a line that can't be played whole changes nothing") {
    Harness harness(two_people(morris_game()));
    const Move d2{.to = harness.spot("d2")};
    CHECK_FALSE(harness.referee.submit_line(std::array{d2, d2}, harness.now));
    CHECK_FALSE(harness.referee.submit_line({}, harness.now));
    CHECK(harness.moves().empty());

    Harness on_the_clock(timed(two_people(), "1+0"));
    CHECK_FALSE(on_the_clock.referee.submit_line(line_of(on_the_clock, "5 1"), on_the_clock.now));
    CHECK(on_the_clock.referee.submit_line(line_of(on_the_clock, "5"), on_the_clock.now));
    CHECK(on_the_clock.moves() == "5");
}
