// Records of Twelve Men's and Lasker Morris. The games are made up.
#include <doctest/doctest.h>

#include "millstack/records/writer.hpp"
#include "records/equality.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

constexpr std::string_view diagonal_mill = "1. a1 d6 2. b2 g7 3. c3xd6 d6";
constexpr std::string_view early_slide = "1. d2 d6 2. d2-d3 f4";

/// Twenty placements without a mill, which Twelve Men's and Lasker Morris both allow.
constexpr std::string_view ten_each = "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d6 d5 e3 d7 e5 e4 f4 f2";

std::string from_sanmill(std::string_view variant, std::string_view rest) {
    return fmt::format("[Site \"Sanmill\"]\n[Variant \"{}\"]\n{} *", variant, rest);
}

std::string rules_of(const Reading& reading) {
    return reading.record.history.start().variant();
}

Assumptions lasker() {
    return {.game = &morris_game(), .variant = "lasker"};
}

}  // namespace

TEST_CASE("Sanmill's Variant tag chooses the rules, and they survive a save") {
    for (const auto& [title, rules, moves] : {std::tuple("Twelve Men's Morris", "twelve", diagonal_mill),
                                              {"twelve men’s morris", "twelve", diagonal_mill},
                                              {"Lasker Morris", "lasker", early_slide}}) {
        const Reading reading = read_record(from_sanmill(title, moves));
        CHECK(rules_of(reading) == rules);
        CHECK(reading.note.empty());
        CHECK(record_text(reading.record).starts_with("[Format \"Millstack 6\"]"));
        CHECK(same_record(read_record(record_text(reading.record)).record, reading.record));
    }
    CHECK(rules_of(read_record("[Event \"Lasker Morris evening\"] d2 *")) == "lasker");
    CHECK(rules_of(read_record("[Event \"Lasker Morris evening\"] [Variant \"Nine Men's Morris\"] d2 *")) ==
          "standard");
    CHECK(rules_of(read_record(from_sanmill("Custom", "[HasDiagonalLines \"true\"] d2"))) == "twelve");
}

TEST_CASE("a tag that names the rules is never overruled") {
    CHECK(refusal(from_sanmill("Nine Men's Morris", early_slide)) == "line 3: d2-d3: d2 is occupied");
    CHECK(refusal(from_sanmill("Twelve Men's Morris", early_slide)) == "line 3: d2-d3: d2 is occupied");
    CHECK(refusal(from_sanmill("Twelve Men's Morris", "d2"), lasker())
              .ends_with("played with --rules twelve, not lasker"));
    CHECK(
        refusal("[Variant \"Nine Men's Morris\"] d2 *", lasker()).ends_with("this doesn't fit lasker rules"));
}

TEST_CASE("a FEN counts pieces by its Variant") {
    constexpr std::string_view twelve = "[FEN \"O*******/@*******/******** w p p 1 11 1 11 0 0\"]";
    CHECK(read_record(from_sanmill("Twelve Men's Morris", twelve)).record.history.start() ==
          morris_at(".../.../.../...XO./.../.../... X 11 11", "twelve"));
    CHECK(refusal(from_sanmill("Lasker Morris", twelve))
              .ends_with("under lasker rules a FEN counts 0 to 10 pieces, not \"11\""));

    // A capture is due for the diagonal c3, b2, a1.
    const Record due =
        read_record(from_sanmill("Twelve Men's Morris",
                                 "[FEN \"*****O**/@****O**/@****O** w p r 3 9 2 10 1 0\"] xd6"))
            .record;
    CHECK(due.history.position().text() == "X../X../X../.....O/.../.../... O 9 10");
    CHECK(moves_of(read_record(from_sanmill("Lasker Morris",
                                            "[FEN \"O*******/********/@******* w p p 1 9 1 9 0 0\"] d5-d6"))
                       .record) == "d5-d6");
}

TEST_CASE("moves that only one rule set allows are read under it, with a note") {
    for (const std::string_view tags : {"", "[Site \"Sanmill\"] "}) {
        const Assumptions guess{.guess_game = true};
        const Reading twelve = read_record(fmt::format("{}{}", tags, diagonal_mill), guess);
        CHECK(rules_of(twelve) == "twelve");
        CHECK(twelve.note == "These moves are legal only under twelve rules, so those apply.");
        CHECK(rules_of(read_record(fmt::format("{}{}", tags, early_slide), guess)) == "lasker");
        CHECK(refusal(fmt::format("{}{}", tags, ten_each), guess)
                  .starts_with("these moves are legal under both twelve and lasker rules"));
        CHECK(read_record(fmt::format("{}{}", tags, ten_each), lasker()).note.empty());
    }
    CHECK(rules_of(read_record(from_sanmill("Custom", early_slide))) == "lasker");
    CHECK(refusal(early_slide, {.game = &morris_game(), .variant = "classic"}) ==
          "line 1: d2-d3: d2 is occupied");
}

TEST_CASE("a list with a fault also names the first fault under rules that read it further") {
    const Assumptions guess{.guess_game = true};
    CHECK(refusal("d2 d6 d2 d2", guess) == "line 1: d2: d2 is occupied");
    CHECK(refusal("1. a1 d2 2. b2 d3 3. c3xd2 d1 4. g7 g8", guess) ==
          "line 1: c3xd2: this move earns no capture; under twelve rules the first fault is at line 1: g8: "
          "there is no point g8");
    CHECK(refusal("[Site \"Sanmill\"] 1. d2 d2", lasker()) == "line 1: d2: d2 is occupied");
}

TEST_CASE("a repeated point in a list of one move on each line doesn't make it Lasker Morris") {
    CHECK(refusal("d2\nf4\nd6\nb4\nd6\nd7\ng4\na1", {.guess_game = true})
              .starts_with("line 5: d6: d6 is occupied"));
}

TEST_CASE("settings that only resemble a rule set are not silently taken for it") {
    CHECK(refusal(from_sanmill("10 Men's Morris", "d2")).ends_with("doesn't play 10 Men's Morris"));
    for (const char* setting : {"[PiecesCount \"10\"] d2", "[HasDiagonalLines \"true\"] d2"}) {
        CHECK(
            read_record(from_sanmill("Custom", setting)).note.starts_with("The game was played with custom"));
        CHECK(read_record(setting).note.starts_with("The game was played with custom"));
    }
}

TEST_CASE("in Lasker Morris, a point is a placement if it is empty and begins a slide if it is one's own") {
    for (const char* text : {"d2 d6 d2 d3 d2", "d2 d6 d2d3 d2", "1. d2 d6 2. D2 - D3 d2", "d2,d6,d2,d3,d2",
                             "d2\nd6\nd2\nd3\nd2"})
        CHECK(moves_of(read_record(text, lasker()).record) == "d2 d6 d2-d3 d2");
}

TEST_CASE("in Lasker Morris, a slide from the wrong point is not taken for two placements") {
    CHECK(refusal("d2 d6 d1-a1", lasker()) == "line 1: d1-a1: there is no piece on d1");
    CHECK(refusal("d2 d6 d1a1", lasker()) == "line 1: d1a1: there is no piece on d1");
    CHECK(refusal("d2 d6 d1a1xd6", lasker()).ends_with("there is no piece on d1"));
    CHECK(refusal("a1 d6 a4 f4 a7d7", lasker()).ends_with("there is no piece on a7"));
    CHECK(refusal("1. d2 f4 2. d6 d5 b4 3. g7 g4", lasker())
              .starts_with("line 1: 2.: three moves follow this number"));
    CHECK(refusal("1. a1 b2 2. a4 b4 3. a7 b2d2 4. g1 g4", lasker())
              .ends_with("earns a capture, but none is given"));
    CHECK(refusal("d2 d6 d6-d7", lasker()) == "line 1: d6-d7: the piece on d6 belongs to O");
    CHECK(refusal("d2 d6 d1 - a1", lasker()).ends_with("no piece is named before the dash"));
    CHECK(moves_of(read_record("a1 d6 a4 g7 a7d6", lasker()).record) == "a1 d6 a4 g7 a7xd6");
}

TEST_CASE("in Lasker Morris, two placements of which the first is illegal are not taken for a slide") {
    CHECK(refusal("1. d2 d6 2. a1 a4 3. d2 d3 4. g1 g4 5. f2 f4", lasker())
              .ends_with("and a slide with a dash"));
    CHECK(refusal("d2 d6\na1 a4\nd2 d3\ng1 g4\n", lasker()) ==
          "line 3: d3: this is legal only as the end of a slide, but the list has two moves on each line, "
          "which makes "
          "it the next move; write the slide with a dash");
}
