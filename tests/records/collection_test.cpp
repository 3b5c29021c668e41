// Files that hold several games, and what a save may replace.
#include <doctest/doctest.h>

#include "millstack/records/save_file.hpp"
#include "millstack/records/writer.hpp"
#include "records/reading.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

using Holds = SaveFile::Contents::Kind;

/// The moves of each game, or why it is refused.
std::string games_in(std::string_view text) {
    const Collection games(text);
    std::vector<std::string> parts;
    for (int number = 1; number <= games.size(); ++number) {
        std::string moves;
        const std::string error = error_of(
            [&] { moves = moves_of(read_game(games, {.guess_game = true, .number = number}).record); });
        parts.push_back(error == "no error" ? moves : error);
    }
    return join(parts, " | ");
}

const std::string club_night =
    "[Event \"One\"]\n\n1. d2 d6 1-0\n\n; the second\n[Event \"Two\"]\n\n1. a1 *\n\n[Variant "
    "\"Chess960\"]\n\n1. e4 *\n";

Record seeded(std::string_view moves) {
    return {.history = played(Position::start(kaos_game()), moves), .seed = 7};
}

}  // namespace

TEST_CASE("a game begins at tags, after a result, and where the numbers begin again") {
    CHECK(games_in(club_night) ==
          "d2 d6 | a1 | line 10: [Variant \"Chess960\"]: Millstack doesn't play Chess960");
    CHECK(games_in("1. g7 b2 2. e4 c5\n\n1. a1 f6") == "g7 b2 e4 c5 | a1 f6");
    CHECK(games_in("1.g7 b2 1.a1 f6 1) d2") == "g7 b2 | a1 f6 | d2");
    CHECK(games_in("1. g7\n\n1. a1 f6") == "g7 | a1 f6");
    CHECK(games_in("g7 b2\n1. a1 f6") == "g7 b2 | a1 f6");
    CHECK(games_in("g7 b2 0-1\na1 f6 *") == "g7 b2 | a1 f6");
    CHECK(games_in("1 g7 b2\n2 e4 c5\n1 a1 f6") == "g7 b2 e4 c5 | a1 f6");
    CHECK(games_in("1... 5 *\n\n1... 3 *") == "5 | 3");
    CHECK(games_in("1. 5 {oops *\n\n[Event \"\"]\n1. 3 {good} 4 *") ==
          "line 1: {oops *: this comment has no closing }");
    CHECK(games_in("1. d2\n1. a1 a4") == "line 2: 1.: the numbers begin again, so this is another game");
    CHECK(games_in("1. 5 5 2. 3\n1. 9 9") == "5 5 3 | 9 9");
    CHECK(games_in("[Game \"kaos\"] 1. 5 *\n1. 9 9") == "5 | 9 9");

    const std::string set_up = "[FEN \"O*******/@*******/******** w p p 1 8 1 8 0 0\"]\n[SetUp \"1\"]\n\n";
    CHECK(games_in(set_up + set_up + "[Event \"\"] d5") == " |  | d5");
}

TEST_CASE("but not at O's first number, in a variation or comment, or after the * of a saved game") {
    for (const char* text : {"1. d2 1... d6 2. f4", "1. d2\n1. d6\n2. f4", "0. d2 1. d6 2. f4",
                             "1. d2 d6 (1. a1) {1. a4\n[Event \"\"]} 2. f4",
                             "[Game \"morris\"]\n\n[Draws \"on\"]\n\n*\n1. d2 d6 *\n2. f4"})
        CHECK(games_in(text) == "d2 d6 f4");
}

TEST_CASE("one of several games must be chosen") {
    CHECK_THROWS_WITH_AS(read_record(club_night), "it holds 3 games, and the second begins at line 5",
                         SeveralGames);
    CHECK(refusal(club_night, {.number = 4}) == "there is no game 4, as it holds only 3");
    CHECK(refusal("1. d2 *\n1. a1 {open", {.number = 3}) == "line 2: {open: this comment has no closing }");
    CHECK(refusal("a1 * a4", {&morris_game()}) == "line 1: a4: this follows the result, *");
    CHECK(error_of([] { play_on(seeded(""), "1. 5 5 2. 3 3 1. 9"); }) ==
          "line 1: 1.: the numbers begin again, so this is another game");

    std::string many;
    for (int count = 0; count <= 100'000; ++count) many += "5 *\n";
    CHECK(refusal(many) == "it holds more than the limit of 100000 games");
}

TEST_CASE("saving one game of a file keeps the others, also while someone saves another of them") {
    const Scratch scratch;
    const auto file = scratch.put("club.pgn", club_night);
    const Reading first = load_record(file, {.number = 1});
    const Reading second = load_record(file, {.number = 2});
    SaveFile one(file, first.source);
    SaveFile two(file, second.source);
    CHECK(two.contents().kind == Holds::Source);

    two.write(record_text(play_on(second.record, "b2").record));
    CHECK(read_file(file).starts_with("[Event \"One\"]\n\n1. d2 d6 1-0\n\n[Format"));
    one.write(record_text(play_on(first.record, "f4").record));
    two.write(record_text(play_on(second.record, "b2 b4").record));
    CHECK(games_in(read_file(file)).starts_with("d2 d6 f4 | a1 b2 b4 | "));
    CHECK(read_file(file).ends_with("*\n\n[Variant \"Chess960\"]\n\n1. e4 *\n"));
    CHECK(read_file(file).find("{the second}") != std::string::npos);
}

TEST_CASE("a game that would run into its neighbour is not saved there") {
    const Scratch scratch;
    const auto file = scratch.put("games.txt", "1. 5 5\n\n1. 9 9\n");
    SaveFile first(file, load_record(file, {.guess_game = true, .number = 1}).source);
    CHECK(error_of([&] {
              first.write(record_text(seeded("")));
          }).ends_with("would not fit among the others in it"));
    CHECK(games_in(read_file(file)) == "5 5 | 9 9");
}

TEST_CASE("only an earlier save of the same game is replaced without permission") {
    const Scratch scratch;
    const auto holds = [&](std::string_view text) {
        SaveFile file(scratch.put("game.pgn", text));
        file.recognise(seeded("5 1 9"));
        return file.contents().kind;
    };
    CHECK(holds("") == Holds::Nothing);
    CHECK(holds(edited(record_text(seeded("")), "7", "8")) == Holds::Nothing);
    CHECK(holds(record_text(seeded("5 1"))) == Holds::Source);

    const std::string earlier = record_text(seeded("5 1"));
    for (const std::string& other :
         {std::string("notes"), std::string(9, '\0'), record_text(seeded("5 2")),
          record_text(seeded("5 1 9 9")), edited(earlier, "7", "8"), edited(earlier, "5 1 *", "5 1 {mine} *"),
          edited(earlier, "1 *", "1 1-0"), std::string("1. 5 1\n1. 5 1")}) {
        CAPTURE(other);
        CHECK(holds(other) == Holds::Other);
        SaveFile file(scratch / "game.pgn");
        CHECK(error_of([&] { file.write(earlier); }).ends_with("which only --overwrite replaces"));
        CHECK(read_file(file.path()) == other);
        file.permit(SaveFile::Permission::Replace);
        file.write(earlier);
        CHECK(read_file(file.path()) == earlier);
    }
}

TEST_CASE("a game that goes on from its autosave may be one undo behind its file") {
    const Scratch scratch;
    SaveFile file(scratch.put("game.pgn", record_text(seeded("5 1 9 2"))));
    file.allow_for_undo();
    file.recognise(seeded("5"));
    CHECK(file.contents().kind == Holds::Other);
    file.recognise(seeded("5 1 3"));
    CHECK(file.contents().kind == Holds::Source);
}

TEST_CASE("an error from a file has its name, the place and the cause in separate fields") {
    const Scratch scratch;
    const auto error_from = [&](std::string_view text, int number) {
        try {
            load_record(scratch.put("games", text), {.game = &morris_game(), .number = number});
        } catch (const Error& error) {
            CHECK(error.context() == (scratch / "games").string());
            return fmt::format("{}|{}|{}", error.location().line, error.location().excerpt, error.cause());
        }
        return std::string("no error");
    };
    CHECK(error_from("a1\nd4", 1) == "2|d4|there is no point d4");
    CHECK(error_from("a1\n{open", 2) == "2|{open|this comment has no closing }");
    CHECK(
        error_from("[Format \"Millstack 9\"]", 1).starts_with("1|[Format \"Millstack 9\"]|this is a newer"));
}

TEST_CASE("a save into a file in Windows-1252 keeps the other games' accents, in UTF-8") {
    const Scratch scratch;
    const auto file = scratch.put("games", "1. a1 a4 {Zo\xEB}\n\n1. d2 d6\n");
    const Reading second = load_record(file, {.game = &morris_game(), .number = 2});
    SaveFile(file, second.source).write(record_text(second.record));
    CHECK(read_file(file) == "1. a1 a4 {Zoë}\n\n" + record_text(second.record));
}
