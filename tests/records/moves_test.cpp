// Bare lists of moves, in all the forms that people have them.
#include <doctest/doctest.h>

#include "millstack/records/encoding.hpp"
#include "millstack/support/unicode.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

constexpr std::string_view sliding = "XX./OO./X../..O..X/O../.../... X 0 0";
constexpr std::string_view repeating = "d7-g7 e3-e4 g7-d7 e4-e3 d7-g7 e3-e4 g7-d7 e4-e3";

Assumptions from_sliding() {
    return {.game = &morris_game(), .position = std::string(sliding)};
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const std::array pair{static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
        bytes += {pair[big_endian ? 1 : 0], pair[big_endian ? 0 : 1]};
    }
    return bytes;
}

}  // namespace

TEST_CASE("every form of Morris moves means the same as the clean one") {
    for (const char* text : {
             "c3-c4 e3-e4 d7-a7xb2",
             "C3-C4 E3-E4 D7-A7XB2\n",
             "c3 c4 e3 e4 d7 a7 b2",
             "c3c4 e3e4 d7a7b2",
             "c3,c4, e3,e4, d7,a7,b2",
             "c3 - c4 e3- e4 d7 -a7 x b2",
             "c3-c4 e3-e4 d7-a7 xb2",
             "c3 c4e3 e4d7 a7b2",
             "c3-c4! e3-e4?! d7-a7!!xb2?",
             "c3-c4 $1 e3-e4 d7-a7 $18xb2",
             "% one line\n1 . c3-c4 e3-e4 2 .d7-a7xb2*",
             "1. c3-c4 e3-e4 2. d7-a7xb2",
             "1.c3-c4 1...e3-e4 2.d7-a7xb2",
             "1. c3-c4 1… e3-e4 2. ... d7-a7xb2",
             "1) c3-c4\n2) e3-e4\n3) d7-a7xb2",
             "1\tc3-c4\te3-e4\n2\td7-a7xb2",
             "1 c3 c4\n2 e3 e4\n3 d7 a7 b2",
             "c3–c4\u00A0e3—e4\u2009d7−a7×b2",
             "c3-c\u200B4 \u200Ee3-e4 ｄ７-a7xb2",
             "# a1 (\n\nc3-c4#{\r\ne3-e4 # a4\rd7-a7xb2 # the end",
             "\uFEFFc3-c4\r\ne3-e4\r\nd7-a7xb2\r\n",
             "c3\x96"
             "c4\xA0"
             "e3\x97"
             "e4 d7-a7\xD7"
             "b2 # caf\xE9",
         }) {
        CAPTURE(text);
        CHECK(moves_of(read_record(text, from_sliding()).record) == "c3-c4 e3-e4 d7-a7xb2");
    }
}

TEST_CASE("in Kaos a move number is told from a square by its mark") {
    for (const char* text :
         {"5 1 2", "5,1,2,", "1. 5 1 2. 2", "1.5 1 2.2", "1) 5 2) 1 3) 2", "1. 5 1 2. 2 *"}) {
        CAPTURE(text);
        CHECK(moves_of(read_record(text, {&kaos_game()}).record) == "5 1 2");
    }
    CHECK(refusal("5 1 2.", {&kaos_game()}).starts_with("line 1: 2.: no move follows this number"));
    CHECK(refusal("5. 1. 2", {&kaos_game()}).starts_with("line 1: 5.: no move follows this number"));
    CHECK(refusal("1 . 5", {&kaos_game()}) == "line 1: .: this is not a move");
    CHECK(refusal("5 ;1 ;2", {&kaos_game()}) == "line 1: ;1: this is not a move");
    CHECK(refusal("5 12", {&kaos_game()}) == "line 1: 12: there is no square 12");
}

TEST_CASE("UTF-16 is read in either byte order, with or without its mark") {
    constexpr std::u16string_view text = u"\uFEFF5\r\n# 名前 🙂 é\r\n1";
    for (const bool big_endian : {false, true}) {
        for (const std::u16string_view form : {text, text.substr(1)}) {
            CHECK(decode_text(utf16(form, big_endian)).text == "5\n# 名前 🙂 é\n1");
        }
        CHECK(decode_text(utf16(u"5", big_endian)).text == "5");
        CHECK(decode_text(utf16(std::u16string{u'5', 0xD800, u'1'}, big_endian) + "x").text ==
              "5\uFFFD1\uFFFD");
    }
}

TEST_CASE("what isn't UTF-8 is Windows-1252, byte by byte") {
    CHECK(decode_text("Zo\xEB \x80\x93\x9F").text == "Zoë €“Ÿ");
    CHECK(decode_text("\xF4\x93\x80\x94").text == "ô“€”");
    CHECK(decode_text("Zoë \uFFFD").text == "Zoë \uFFFD");
    CHECK(decode_text("\uFEFFZoë \xEB").text == "Zoë ë");
    CHECK(decode_text("Zoë\x92s café").text == "Zoë’s café");
}

TEST_CASE("a note names the encoding unless it is Unicode") {
    const std::string note = "Text that is not Unicode is read as windows-1252.";
    CHECK(read_record("d2 d6 # caf\xE9", {&morris_game()}).note == note);
    CHECK(play_on({History(Position::start(kaos_game()), false)}, "5 # caf\xE9").note == note);
    for (const std::string& text : {std::string("d2 d6"), std::string("d2 # café"), utf16(u"d2 d6", true)})
        CHECK(read_record(text, {&morris_game()}).note.empty());
}

TEST_CASE("UTF-8 with one accent in a long English text is still UTF-8") {
    std::string text = "Zoë";
    for (int copy = 0; copy < 20; ++copy) text += " and the other move is the one that stops the mill";
    CHECK(decode_text(text).text == text);
}

TEST_CASE("a refusal gives the line, the text and the reason") {
    const auto why = [](std::string_view text) { return refusal(text, from_sliding()); };
    CHECK(why("\r\n# one\r{two\n} c3-f4") == "line 4: c3-f4: f4 is not next to c3");
    CHECK(why("c3 c4 e3\nf4") == "line 2: e3 f4: f4 is not next to e3");
    CHECK(why("c3 c4e3 f4") == "line 1: c4e3 f4: f4 is not next to e3");
    CHECK(why("c3-d4") == "line 1: c3-d4: there is no point d4");
    CHECK(why("c3-c4 7") == "line 1: 7: there is no point 7");
    CHECK(why("c3-c4 hello") == "line 1: hello: this is not a move");
    CHECK(why("c3- -c4") == "line 1: c3- -c4: this is not a move");
    CHECK(why("c3") == "line 1: c3: this move is incomplete");
    CHECK(why("c3-c4x") == "line 1: c3-c4x: this move is incomplete");
    CHECK(why("c3-c4xb2") == "line 1: c3-c4xb2: this move earns no capture");
    CHECK(why("d7xb2") == "line 1: d7xb2: the piece must land before it can capture");
    CHECK(why("d7-a7 e3-e4") == "line 1: d7-a7 e3-e4: this move earns a capture, but none is given");
    CHECK(why("d7-a7 g7") == "line 1: d7-a7 g7: a capture is due, but O has no piece on g7");
    CHECK(why("c3-c4 \x1b]0;x\a") ==
          "line 1: ?]0;x?: a terminal's control code is in the way; save the moves as plain text");
    CHECK(why("c3-c4\x1b[32m").starts_with("line 1: c3-c4?[32m: a terminal's control code"));
    CHECK(why("c3-c4 [e3-e4]") == "line 1: [e3-e4]: this is not a move");
    CHECK(why("c3-c4 {so\n") == "line 1: {so: this comment has no closing }");
    CHECK(why("c3-c4 (so\n") == "line 1: (so: this variation has no closing )");
    CHECK(why("c3-c4)") == "line 1: ): there is no variation for this ) to close");
    CHECK(why("c3-c4 $x") == "line 1: $x: a number must follow $");
    CHECK(why("c3-c4\ne3-e4 d7-a7xb2 " + std::string(2, '\0'))
              .starts_with("line 2: there is binary data here"));
    CHECK(refusal("a1-a4", {&morris_game()}) == "line 1: a1-a4: a piece must be placed here, not moved");
    CHECK(refusal("1 2 3 4 5 6 7 8", {&kaos_game(), "4"}) ==
          "line 1: 8: the game is already over: X's hand is empty");
}

TEST_CASE("a bare list needs its game named, and a move in it") {
    CHECK(refusal("5 5") ==
          "no tag says which game this is, so name the game (kaos or morris) on the command line");
    CHECK(refusal("", {&kaos_game()}) == "there is no game in it: no tags and no moves");
    CHECK(refusal("# 5\n", {&kaos_game()}) == "there is no game in it: no tags and no moves");
}

TEST_CASE("a bare list has the draws of its variant, unless it plays on past one") {
    CHECK(!read_record("a1", {&morris_game()}).record.history.draws());
    CHECK(read_record("a1", {&morris_game(), "standard"}).record.history.draws());

    Assumptions assumptions = from_sliding();
    assumptions.computer_plays = true;
    CHECK(read_record(repeating, assumptions).record.outcome() == Outcome{std::nullopt, Ending::Repetition});
    const std::string longer = fmt::format("{} d7-g7", repeating);
    CHECK(!read_record(longer, assumptions).record.history.draws());
    assumptions.draws = true;
    CHECK(refusal(longer, assumptions) ==
          "line 1: d7-g7: the game is already over: the same position has occurred three times");
}

TEST_CASE("play_on continues a game, and keeps to its draw rules") {
    const auto continued = [](const History& history, std::string_view moves) {
        return play_on({history}, moves).record.history;
    };
    const History begun = played(morris_at(sliding), "d7-g7");
    CHECK(continued(begun, "").length() == 1);
    CHECK(continued(begun, "E3 E4").position() == played(morris_at(sliding), "d7-g7 e3-e4").position());
    CHECK(error_of([&] {
              continued(played(morris_at(sliding), repeating), "d7-g7");
          }).ends_with("three times"));
}

TEST_CASE("the limits are kept exactly") {
    const auto nested = [](int depth) {
        return fmt::format("5 {}{} 1", std::string(depth, '('), std::string(depth, ')'));
    };
    CHECK(moves_of(read_record(nested(100), {&kaos_game()}).record) == "5 1");
    CHECK(
        refusal(nested(101), {&kaos_game()}).ends_with("variations are nested deeper than the limit of 100"));
    CHECK(refusal(std::string(1001, '5'), {&kaos_game()})
              .ends_with("longer than the limit of 1000 characters"));
    CHECK(refusal(std::string((16 << 20) + 1, ' ')) == "it is larger than the limit of 16 MB");

    std::string tags;
    for (int number = 0; number <= 1000; ++number) tags += fmt::format("[T{} \"\"]\n", number);
    CHECK(refusal(tags) == "line 1001: [T1000 \"\"]: there are more than the limit of 1000 tags");
}
