// Records of other programs. The games are made up.
#include <doctest/doctest.h>

#include "millstack/records/writer.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

std::string sanmill_with(std::string_view tag) {
    return edited(fixture("sanmill.pgn"), "[Variant \"Nine Men's Morris\"]", tag);
}

/// Every piece is placed, and then the same position comes up three times.
std::string repetition_and(std::string_view rest) {
    return fmt::format(
        "[Site \"Sanmill\"]\na1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 g1 g4 g7\ng4-f4 d3-e3 f4-g4 e3-d3 "
        "g4-f4 d3-e3 f4-g4 e3-d3\n{}",
        rest);
}

}  // namespace

TEST_CASE("a Sanmill record is its main line, without comments, variations and marks") {
    const Record record = read_record(fixture("sanmill.pgn")).record;
    CHECK(moves_of(record) == "d2 d6 f4 b4 f2 g4 f6xb4 b4 b2xd6");
    CHECK(record.history.start() == Position::start(morris_game(), "standard"));
    CHECK(record.players[Side::X] == Player{std::nullopt, "Human"});
    CHECK(record.players[Side::O] == Player{std::nullopt, "AI"});
    CHECK(record.declared == Outcome{Side::X, Ending::Declared});
}

TEST_CASE("a PlayOK record numbers its points and wraps anywhere") {
    const Record record = read_record(fixture("playok.txt")).record;
    CHECK(moves_of(record) ==
          "a7 b6 d7 d6 g7xb6 b6 c5 f6xc5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 d5-c5xd3 e4-e3 a4-a1 g4-g1");
    CHECK(record.history.start().variant() == "standard");
    CHECK(record.declared == Outcome{Side::O, Ending::Declared});
    CHECK(moves_of(read_record("[GameType \"70,0\"] 19 20 21 23 *").record) == "b2 d2 f2 d1");
    CHECK(refusal(edited(fixture("playok.txt"), "8 9", "8 25")) == "line 15: 25: there is no point 25");
}

TEST_CASE("a game that ended away from the board keeps its result") {
    const auto ending = [](std::string_view how) {
        return read_record(sanmill_with(fmt::format("[Termination \"{}\"]", how))).record.declared;
    };
    CHECK(ending("Time forfeit") == Outcome{Side::X, Ending::Time});
    CHECK(ending("White won on time") == Outcome{Side::X, Ending::Time});
    CHECK(ending("Black resigns") == Outcome{Side::X, Ending::Resignation});
    CHECK(ending("Normal") == Outcome{Side::X, Ending::Declared});
    CHECK(read_record("[Site \"Sanmill\"] a1 ½–½").record.declared ==
          Outcome{std::nullopt, Ending::Declared});
    CHECK(read_record("[Result \"0-1\"] a1").record.declared == Outcome{Side::O, Ending::Declared});
    CHECK(!read_record("[Result \"*\"] a1 *").record.outcome());
}

TEST_CASE("a result that can't be true is refused") {
    CHECK(refusal(edited(fixture("sanmill.pgn"), "$18 1-0", "0-1")) ==
          "line 15: 0-1: line 7 gives the result as 1-0");
    CHECK(refusal("[Position \"XX./OO./X../....../O../.../... X 0 0\"] c3-a7xe3 0-1") ==
          "line 1: 0-1: the moves end in 1-0, as O has fewer than three pieces");
}

TEST_CASE("a game that went on past one of our draws loads with draws off") {
    CHECK(read_record(repetition_and("1/2-1/2")).record.history.outcome() ==
          Outcome{std::nullopt, Ending::Repetition});

    const Record longer = read_record(repetition_and("g4-f4 *")).record;
    CHECK(longer.history.length() == 27);
    CHECK(!longer.history.draws());

    const Record resigned = read_record(repetition_and("0-1")).record;
    CHECK(!resigned.history.outcome());
    CHECK(resigned.declared == Outcome{Side::O, Ending::Declared});
}

TEST_CASE("an export that is cut short doesn't pass for a resignation") {
    CHECK(refusal(edited(fixture("playok.txt"), "15-24 0-1", ""))
              .starts_with("line 18: 22: the file is cut short"));
    CHECK(refusal(edited(fixture("sanmill.pgn"), "5. b2\nxd6 $18 1-0", ""))
              .starts_with("line 14: b4: the file is cut short"));
    CHECK(refusal("[Result \"1-0\"]\n").starts_with("line 1: [Result \"1-0\"]: the file is cut short"));
    CHECK(read_record(edited(fixture("sanmill.pgn"), "$18 1-0", "")).record.history.length() == 9);
}

TEST_CASE("other variants are refused by name") {
    for (const char* name : {"Dooz", "One-Time Mill", "Morabaraba", "Chess960"}) {
        CHECK(refusal(sanmill_with(fmt::format("[FEN \"*\"] [Variant \"{}\"]", name))) ==
              fmt::format("line 8: [Variant \"{}\"]: Millstack doesn't play {}", name, name));
    }
    CHECK(refusal("[Event \"Morabaraba\"] a1").ends_with("doesn't play Morabaraba"));
    CHECK(refusal(sanmill_with("[HasDiagonalLines \"true\"]\n[PiecesCount \"9\"]"))
              .ends_with("no rules that fit both this tag and line 8"));
    CHECK(refusal(sanmill_with("[PiecesCount \"11\"]")).ends_with("Morris with 11 pieces"));
    CHECK(refusal(edited(fixture("playok.txt"), "70,0", "70,1"))
              .ends_with("game type 70,1; Nine Men's Morris is 70,0"));
    CHECK(refusal("[Site \"PlayOK\"] 1. e4 e5 2.Nf3 *") ==
          "line 1: 2.Nf3: this is a chess move, and Millstack doesn't play chess");

    CHECK(refusal(sanmill_with("[Variant \"nine men’s morris\"] [Diagonals \"no\"] [SetUp \"0\"]")) ==
          "no error");
    CHECK(refusal("[Site \"Sanmill\"] B2 A1 B4 A4 B6xA1 *") == "no error");
}

TEST_CASE("a set-up that can't be honoured is refused, not ignored") {
    CHECK(refusal(sanmill_with("[SetUp \"1\"] [FEN \"O*******/********/******** b\"]"))
              .ends_with("each side's pieces on the board and in hand"));
    CHECK(refusal(sanmill_with("[SetUp \"1\"]")).ends_with("but no FEN or Position tag gives it"));
}

TEST_CASE("a custom variant loads if its moves are legal, with a note") {
    const std::string custom = "[Site \"Sanmill\"] [Variant \"Custom\"] ";
    const Reading usual = read_record(custom + "d2 a1 *");
    CHECK(usual.record.history.start().variant() == "standard");
    CHECK(usual.note == "The game was played with custom settings. Its moves are read under standard rules.");

    const std::string takes_from_mill = "a1 b2 a4 b4 g7 b6xg7 g7 f2 a7xb2 *";
    CHECK(read_record(custom + takes_from_mill).record.history.start().variant() == "classic");
    CHECK(read_record(custom + "d2 *", {.variant = "classic"}).record.history.start().variant() == "classic");
    CHECK(refusal(custom + "d2 d2 *") == "line 1: d2: d2 is occupied");
    CHECK(read_record("[Site \"Sanmill\"] [Variant \"standard_9mm\"] d2 *").note.empty());
}

TEST_CASE("a bare list that flies is standard Morris, unless the rules were given") {
    const Assumptions three_left{.game = &morris_game(), .position = "XX./OO./X../....../O../..O/... X 0 0"};
    CHECK(read_record("c3-c4", three_left).note.empty());
    const Reading flown = read_record("c3-g7", three_left);
    CHECK(flown.record.history.start().variant() == "standard");
    CHECK(flown.note == "These moves are legal only under standard rules, so those apply.");
    CHECK(refusal("c3-g7\nb2-a1", three_left) == "line 2: b2-a1: a1 is occupied");

    Assumptions classic = three_left;
    classic.variant = "classic";
    CHECK(refusal("c3-g7", classic) == "line 1: c3-g7: g7 is not next to c3");
}

TEST_CASE("a bare list may have PlayOK's numbers, but a game of Kaos is not taken for one") {
    const Reading numbered = read_record("1. 22 4 2. 23 5 3. 24x5", {&morris_game()});
    CHECK(moves_of(numbered.record) == "a1 b6 d1 d6 g1xd6");
    CHECK(numbered.record.history.start().variant() == "standard");
    CHECK(!numbered.note.empty());
    CHECK(refusal("5 7 9", {&morris_game()}) == "line 1: 5: there is no point 5");
    CHECK(refusal("1. a1 12", {&morris_game()}) == "line 1: 12: there is no point 12");
}

TEST_CASE("where no game is named, a bare list is the one that its moves fit") {
    const auto game_of = [](std::string_view text) {
        return read_record(text, {.guess_game = true}).record.history.game().id;
    };
    CHECK(game_of("5 5") == "kaos");
    CHECK(game_of("d2 d6") == "morris");
    CHECK(game_of("1. 22 4") == "morris");
    CHECK(refusal("d2 d6 d2", {.guess_game = true}) == "line 1: d2: d2 is occupied");
}

TEST_CASE("the forms of PGN that other programs write") {
    CHECK(
        moves_of(read_record("; Tuesday\n[Event \"Club\"]\n1. d2; why not\nd6 2. f4# b4 3. a1#! *").record) ==
        "d2 d6 f4 b4 a1");
    CHECK(moves_of(read_record("[Event \"Club\"]\nd2 # d6\nb4#nice\nf4 (g1# a1) *").record) == "d2 b4 f4");
    CHECK(read_record("[Result \"0.5-0.5\"] d2 0.5-0.5").record.declared ==
          Outcome{std::nullopt, Ending::Declared});

    CHECK(refusal("[Event \"\"] a1;b2;a4").ends_with("remove the ;, or put a space before it"));
    CHECK(moves_of(read_record("d2# a fine start\nd6#", {&morris_game()}).record) == "d2 d6");
    CHECK(refusal("d2 d6 f4# b4", {&morris_game()}) ==
          "line 1: # b4: these moves would be a comment; remove the #, or put a space before it");
}

TEST_CASE("tags that mean nothing here survive saving") {
    const std::string saved = record_text(
        read_record("[Board \"2\"] [Clock \"W/1:00\"] [TimeControl \"60\"] [ECO \"a \\\"b\\\"\"] d2 *")
            .record);
    CHECK(saved.find("[Board \"2\"]\n[OriginalClock \"W/1:00\"]\n[TimeControl \"60\"]\n[ECO \"a "
                     "\\\"b\\\"\"]\n[Clock \"1+0\"]") != std::string::npos);
    CHECK(record_text(read_record(saved).record) == saved);

    std::string many;
    for (int count = 0; count < 1000; ++count) many += fmt::format("[T{} \"\"]", count);
    CHECK(read_record(record_text(read_record(many + "d2").record)).record.other_tags.size() == 1000);
    CHECK(read_record(record_text(read_record(many + "[Termination \"Normal\"] d2 1-0").record))
              .record.other_tags.size() == 1001);
}

TEST_CASE("TimeControl and the clock's readings give a game its clock") {
    using namespace std::chrono_literals;
    const std::string moves =
        " d2 {[%clk 0:04:58] quick} d6 {[%clk 0:04:50.5]} (b4 {[%clk 0:00:01]}) f4 {[%emt 0:00:09] [%clk "
        "0:04:52]} *";
    Record record = read_record("[TimeControl \"300+3\"]" + moves).record;
    CHECK(record.time_control == TimeControl{5min, 3s});
    CHECK(record.time_left == TimeLeft{292s, 290'500ms});
    CHECK(read_record(record_text(record)).record.time_left == record.time_left);
    change_clock(record, std::nullopt);
    CHECK(record.other_tags.at(0).first == "OriginalTimeControl");
    CHECK(!read_record(record_text(record)).record.time_control);

    CHECK(!read_record("[TimeControl \"300\"] d2 *").record.time_left);
    CHECK(!read_record("[TimeControl \"-\"]" + moves).record.time_control);
    CHECK(read_record("[Event \"\"]" + moves).note.ends_with("the clock is taken for 5+0."));
    const Reading staged = read_record("[TimeControl \"40/9000\"]" + moves);
    CHECK(!staged.record.time_control);
    CHECK(staged.note == "The TimeControl \"40/9000\" is no clock that Millstack has, so the game has none.");
    CHECK(staged.record.other_tags.at(0).second == "40/9000");
}

TEST_CASE("only a known program's record fixes the game and its rules") {
    const std::string sanmill = fixture("sanmill.pgn");
    CHECK(refusal(sanmill, {&kaos_game()}).ends_with("this is a game of Nine Men's Morris, not of Kaos"));
    CHECK(refusal(sanmill, {.variant = "classic"}).ends_with("played with --rules standard, not classic"));
    CHECK(read_record("[White \"?\"] a1", {.variant = "classic"}).record.history.start().variant() ==
          "classic");
    CHECK(read_record("[White \"?\"] 5", {&kaos_game()}).record.players[Side::X].name.empty());
    CHECK(read_record("[White \"\x1b[31mA \"B\" C\"] a1").record.players[Side::X].name == "?[31mA \"B\" C");
}
