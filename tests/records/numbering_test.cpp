// Words that can be read two ways, and what the move numbers say of them.
#include <doctest/doctest.h>

#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

/// With a number before each of X's moves, or before every move.
std::string numbered(const std::vector<std::string>& moves, bool by_ply, int first = 1) {
    std::string text;
    for (int ply = 0; ply < std::ssize(moves); ++ply) {
        if (by_ply || ply % 2 == 0) text += fmt::format("\n{}.", first + (by_ply ? ply : ply / 2));
        text += fmt::format(" {}", moves[ply]);
    }
    return text;
}

std::vector<std::string> texts_of(const History& history) {
    std::vector<std::string> moves;
    for (const Move& move : history.moves()) moves.push_back(move_text(history.game(), move));
    return moves;
}

}  // namespace

TEST_CASE("a capture that was left out is not taken from the next move") {
    const auto why = [](std::string_view text) { return refusal(text, {&morris_game()}); };
    CHECK(why("1. d2 a1 2. d1 g7\n3. d3 a1\n4. b4 f4") ==
          "line 2: d3 a1: this is legal only as one move, but the number after it, 4., makes it two; write a "
          "capture with an x and a slide with a dash");
    CHECK(why("1. a1 d2 2. g7 d1 3. b4 d3\n4. a1 f4") ==
          "line 2: 4.: the move before this number earns a capture, but none is given");
    CHECK(why("1. d2 2. a1 3. d1 4. g7 5. d3 6. a1").ends_with("earns a capture, but none is given"));
    CHECK(refusal("1. d3 a1 2. b4 f4",
                  {.game = &morris_game(), .position = "O../.../.../XX..../.../.../..O X 7 7"})
              .starts_with("line 1: d3 a1: this is legal only as one move"));
}

TEST_CASE("a capture needs no cross where the numbers agree, or say nothing") {
    for (const char* text :
         {"d2 a1 d1 g7 d3 a1 b4", "1. d2 a1 2. d1 g7 3. d3 a1 b4", "1. d2 a1 2. d1 g7 3. d3 a1 3... b4",
          "1. d2 a1 2. d1 g7 3. d3 a1 3. b4", "7. d2 a1 7. d1 g7 2. d3 a1 b4 9.",
          "1. d2 2. a1 3. d1 4. g7 5. d3 a1 6. b4", "1. d2 a1 3. d1 4. g7 5. d3 a1 6. b4",
          "1. d2 2. a1 3. d1 4. g7 5. d3 6. xa1 7. b4", "0. d2 1. a1 2. d1 3. g7 4. d3 a1 5. b4"}) {
        CAPTURE(text);
        CHECK(moves_of(read_record(text, {&morris_game()}).record) == "d2 a1 d1 g7 d3xa1 b4");
    }
}

TEST_CASE("a square at the end of a sentence is not dropped as a move number") {
    for (const char* text : {"4, 1, 8.\n3, 7, 2", "4 1 8. 3 7 2", "4 1 3. 7", "4 1. 7", "4 1 2. 7 8 9",
                             "4, 1, 2.\n3, 7", "4. 1 8 3 7", "1. 4 1 8.\n3 7", "1. 4 1 2. 8 3.\n3. 7"}) {
        CAPTURE(text);
        CHECK(refusal(text, {&kaos_game()}).ends_with("; if it is a move, drop the mark after it"));
    }
}

TEST_CASE("a list that counts on from a wrong number may wrap anywhere") {
    CHECK(moves_of(read_record("6.\n5 2 7.\n8 4", {&kaos_game()}).record) == "5 2 8 4");
}

TEST_CASE("a game loads whether it is numbered by pair or by ply, and from any number") {
    std::uint64_t seed = 0;
    for (const Position& start : all_starts()) {
        const History game = random_game(start, ++seed, 60, false);
        std::vector<std::string> moves = texts_of(game);
        for (std::string& move : moves)
            std::ranges::replace_if(
                move, [](char sign) { return sign == 'x' || sign == '-'; }, ' ');
        for (const bool by_ply : {false, true}) {
            for (const int first : {0, 1, 4, 25}) {
                const std::string text = numbered(moves, by_ply, first);
                CAPTURE(text);
                CHECK(read_record(text, {&start.game(), start.variant()}).record.history.position() ==
                      game.position());
            }
        }
    }
}

TEST_CASE("no numbered game that lacks a capture loads as another, if a number follows") {
    int misreadable = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const History game = random_game(Position::start(morris_game()), seed, 18, false);
        std::vector<std::string> moves = texts_of(game);
        const auto capture =
            std::ranges::find_if(moves, [](const std::string& move) { return move.size() > 2; });
        if (moves.end() - capture < 3) continue;
        // The next move goes where the taken piece stood, and so passes for the capture.
        const std::string taken = capture->substr(3);
        capture->resize(2);
        capture[1] = taken;
        moves.erase(capture + 3, moves.end());
        if (refusal(join(moves, " "), {&morris_game()}) != "no error") continue;
        ++misreadable;
        for (const bool by_ply : {false, true})
            CHECK(refusal(numbered(moves, by_ply), {&morris_game()}) != "no error");
    }
    CHECK(misreadable > 100);
}

TEST_CASE("a list without numbers is held to its layout") {
    const auto why = [](std::string_view text) { return refusal(text, {&morris_game()}); };
    CHECK(why("g1 c3\ng4 e5\ng7 c3\na4 b6") ==
          "line 3: c3: this is legal only as a capture, but the list has two moves on each line, which makes "
          "it "
          "the next move; write the capture with an x");
    CHECK(why("c3 g1\ne5 g4\na1 g7\nc3 b6").starts_with("line 4: c3: this is legal only as a capture"));
    CHECK(why("a1\ng1\na4\ng4\na7xg1\ng1\nb2\ng7\nb2\nd2")
              .starts_with("line 9: b2: this is legal only as a capture"));
    CHECK(
        refusal("d3 a1\nb4 f4", {.game = &morris_game(), .position = "O../.../.../XX..../.../.../..O X 7 7"})
            .starts_with("line 1: a1: this is legal only as a capture"));

    for (const char* text : {"g1 c3\ng4 e5\ng7xc3 c3\na4 b6", "g1 c3\ng4 e5\ng7 c3 c3\na4 b6",
                             "g1 c3 g4 e5 g7 c3 c3 a4 b6", "g1\nc3\ng4\ne5\ng7\nc3\nc3\na4\nb6",
                             "g1\nc3\ng4\ne5\ng7 c3\nc3\na4\nb6", "g1 c3\ng4 e5\ng7 xc3\nc3 a4\nb6"}) {
        CAPTURE(text);
        const Reading reading = read_record(text, {&morris_game()});
        CHECK(moves_of(reading.record) == "g1 c3 g4 e5 g7xc3 c3 a4 b6");
        CHECK(reading.note.empty());
    }
    CHECK(read_record("g1 c3\ng4 e5\ng7 c3", {&morris_game()})
              .note.starts_with("In line 3, c3 is read as a capture."));
    CHECK(why("a1 b2, a4 b4, a7 b2, d1 g1").find("two moves between commas") != std::string::npos);
    CHECK(why("a1 b2 a4 b4\na7 b2\nd1 g1").starts_with("line 2: b2: this is legal only as a capture"));
    CHECK(read_record("a1 b2 a4 b4\na7 b2 d1 g1\nd2 d3 f2 f4", {&morris_game()})
              .note.starts_with("In line 2, b2"));
}

TEST_CASE("no list of pairs that lacks a capture loads as another game in silence") {
    int misreadable = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        std::vector<std::string> moves =
            texts_of(random_game(Position::start(morris_game()), seed, 18, false));
        const auto capture =
            std::ranges::find_if(moves, [](const std::string& move) { return move.size() > 2; });
        if (moves.end() - capture < 2) continue;
        capture[1] = capture->substr(3);
        capture->resize(2);
        moves.erase(capture + std::min<std::ptrdiff_t>(2 + static_cast<int>(seed % 3), moves.end() - capture),
                    moves.end());
        if (refusal(join(moves, " "), {&morris_game()}) != "no error") continue;
        ++misreadable;
        std::string rows;
        for (std::size_t ply = 0; ply < moves.size(); ++ply) rows += moves[ply] + (ply % 2 == 0 ? ' ' : '\n');
        CAPTURE(rows);
        CHECK((refusal(rows, {&morris_game()}) != "no error" ||
               !read_record(rows, {&morris_game()}).note.empty()));
    }
    CHECK(misreadable > 100);
}
