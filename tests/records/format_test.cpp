// Millstack's own format. The fixtures of each version stand for files that people have: never change them.
#include <doctest/doctest.h>

#include "millstack/records/writer.hpp"
#include "records/equality.hpp"
#include "records/long_game.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

std::string kaos_file() {
    return fixture("version-1-kaos.pgn");
}

bool reads_back(const Record& record) {
    return same_record(read_record(record_text(record)).record, record);
}

}  // namespace

TEST_CASE("version 1: an unfinished game of Kaos from a position") {
    const Record record = read_record(kaos_file()).record;
    CHECK(record.history.start() == kaos_at("X/./././OX/./././. O", "9"));
    CHECK(record.history.position().text() == "XX/X/./O/./O/./X/O O");
    CHECK(moves_of(record) == "5 5 9 1");
    CHECK(record.history.draws());
    CHECK(record.players[Side::X] == Player{Level{5}});
    CHECK(record.players[Side::O] == Player{std::nullopt, R"(Zoë "the stack" \o/)"});
    CHECK(record.seed == UINT64_MAX);
    CHECK(!record.outcome());
}

TEST_CASE("version 1: a resigned and a won game of Morris") {
    const Record resigned = read_record(fixture("version-1-morris.pgn")).record;
    CHECK(resigned.history.position() == morris_at("XXX/OOO/..X/.X...O/X.O/.O./.O. X 0 0"));
    CHECK(resigned.history.length() == 20);
    CHECK(!resigned.history.draws());
    CHECK(resigned.players[Side::O].level == Level{2});
    CHECK(resigned.declared == Outcome{Side::O, Ending::Resignation});
    CHECK(!resigned.seed);

    const Record won = read_record(fixture("version-1-won.pgn")).record;
    CHECK(won.history.position() == morris_at("XXX/OO./.../....../.../.../... O 0 0", "standard"));
    CHECK(won.outcome() == Outcome{Side::X, Ending::TooFewPieces});
    CHECK(!won.declared);
}

TEST_CASE("the writer writes each version byte for byte") {
    for (const char* name : {"version-1-kaos.pgn", "version-1-morris.pgn", "version-1-won.pgn",
                             "version-2-timed.pgn", "version-3-capture-due.pgn", "version-4-perfect.pgn"}) {
        CHECK(record_text(read_record(fixture(name)).record) == fixture(name));
    }
}

TEST_CASE("games of every variant read back equal, whoever begins") {
    std::uint64_t seed = 0;
    for (const Position& start : all_starts()) {
        for (const Position& first : {start, start.after(start.moves().front())}) {
            for (const int length : {0, 1, 6, 400}) {
                ++seed;
                CHECK(reads_back({.history = random_game(first, seed, length, seed % 3 != 0), .seed = seed}));
            }
        }
    }
}

TEST_CASE("every declared result reads back equal") {
    Record record{.history = played(Position::start(kaos_game()), "1 2")};
    for (const Ending ending : {Ending::Resignation, Ending::Time, Ending::Declared}) {
        for (const std::optional<Side> winner : {std::optional<Side>(), {Side::X}, {Side::O}}) {
            record.declared = {winner, ending};
            if (winner || ending != Ending::Resignation) CHECK(reads_back(record));
        }
    }
}

TEST_CASE("nobody has resigned a drawn game") {
    const Record drawn =
        read_record(R"([Game "kaos"] [Result "1/2-1/2"] [Termination "resignation"] 5 1/2-1/2)").record;
    CHECK(drawn.declared == Outcome{std::nullopt, Ending::Declared});
    CHECK(reason({std::nullopt, Ending::Resignation}) == "the players agreed");
}

TEST_CASE("no tag overrides a win on the board") {
    for (const char* ending : {"resignation", "time", "declared"}) {
        for (const char* result : {"1-0", "0-1", "1/2-1/2"}) {
            const Record record =
                read_record(fmt::format("{}{}\"] 1 2 3 4 5 6 7 {}",
                                        R"([Game "kaos"] [Pieces "4"] [Termination ")", ending, result))
                    .record;
            CHECK(record.outcome() == Outcome{Side::X, Ending::EmptyHand});
            CHECK(!record.declared);
        }
    }
}

TEST_CASE("version 3: a game that stops where a capture is due") {
    const std::string text = fixture("version-3-capture-due.pgn");
    const Record record = read_record(text).record;
    CHECK(moves_of(record) == "d2 a1 d1 g7");
    CHECK(move_text(morris_game(), record.capture_due.value()) == "d3");
    CHECK(record.turn().step() == Step::Take);
    for (std::size_t size = 0; size < text.rfind('*'); ++size)
        CHECK(refusal(text.substr(0, size)) != "no error");

    const Record finished = play_on(record, "xg7").record;
    CHECK(moves_of(finished) == "d2 a1 d1 g7 d3xg7");
    CHECK(record_text(finished).starts_with("[Format \"Millstack 1\"]"));
}

TEST_CASE("version 4: a game against the perfect player, which only Morris has") {
    Record record = read_record(fixture("version-4-perfect.pgn")).record;
    CHECK(record.players[Side::O].is_perfect());
    CHECK(moves_of(record) == "d2 d6 b4");
    record.players[Side::O].level = Level{Level::strongest};
    CHECK(record_text(record).starts_with("[Format \"Millstack 1\"]"));
    CHECK(refusal("[Game \"kaos\"]\n[O \"perfect\"]\n5") ==
          "line 2: [O \"perfect\"]: only Nine Men's Morris has a perfect player");
}

TEST_CASE("version 5: a start that has quiet plies behind it") {
    const Record record = read_record(fixture("version-5-quiet-plies.pgn")).record;
    CHECK(record.history.quiet_turns() == 99);
    CHECK(record.other_tags.size() == 1);
    CHECK(record_text(record) == fixture("version-5-quiet-plies.pgn"));
    CHECK(play_on(record, "d7-a7").record.outcome() == Outcome{std::nullopt, Ending::NoProgress});
}

TEST_CASE("version 6: the other rule sets of Morris") {
    for (const auto& [name, end] : {std::pair("version-6-twelve.pgn", "X../X../X../....O./.../.../..O X 9 9"),
                                    {"version-6-lasker.pgn", ".../.../.../..X.O./.../.O./... X 9 8"}}) {
        const Record record = read_record(fixture(name)).record;
        CHECK(record.history.position().text() == end);
        CHECK(record_text(record) == fixture(name));
    }
    CHECK(refusal(edited(fixture("version-6-lasker.pgn"), "[O \"human", "[O \"perfect"))
              .ends_with("only Nine Men's Morris has a perfect player"));
}

TEST_CASE("names read back as they are, but never with control codes") {
    Record record{.history = History(Position::start(morris_game()), true)};
    for (const char* name : {"\"]", "\\", "a\\\"] [", " {#;( ", "“Ann”] – O’Hara…", "?", "名前 🙂"}) {
        record.players[Side::X].name = name;
        CHECK(reads_back(record));
    }
    record.players[Side::X].name = std::string(5000, '"');
    CHECK(read_record(record_text(record)).record.players[Side::X].name == std::string(1000, '"'));
    CHECK(read_record(edited(kaos_file(), "Zoë \\\"the stack\\\" \\\\o/", "\x1b[2J\xC2\x9B"))
              .record.players[Side::O]
              .name == "?[2J?");
}

TEST_CASE("a file that is cut short anywhere is refused, or has lost nothing") {
    for (const Game* game : all_games()) {
        const Record record{.history = long_game(Position::start(*game), 21),
                            .declared = Outcome{Side::X, Ending::Time}};
        const std::string text = record_text(record);
        for (std::size_t size = 0; size < text.size(); ++size) {
            const std::string stump = text.substr(0, size);
            CAPTURE(stump);
            if (refusal(stump, {game}) == "no error") CHECK(same_record(read_record(stump).record, record));
        }
    }
    CHECK(refusal(edited(kaos_file(), " 3. 1 *", "")) ==
          "line 13: 9: the file is cut short here; if the game does stop here, end it with *");
    CHECK(refusal(kaos_file().substr(0, 31)) == "line 2: [Game \"k: the file is cut short in this tag");
}

TEST_CASE("a file may be edited by hand") {
    const auto moves_after = [](std::string_view old, std::string_view replacement) {
        return moves_of(read_record(edited(kaos_file(), old, replacement)).record);
    };
    CHECK(moves_after("1 *\n", "1 *") == "5 5 9 1");
    CHECK(moves_after("1 *", "1 2 *") == "5 5 9 1 2");
    CHECK(moves_after("1 *", "1 2") == "5 5 9 1 2");
    CHECK(moves_after("1 *\n", "1 *\n2 3") == "5 5 9 1 2 3");
    CHECK(moves_after("3. 1 *", "*") == "5 5 9");
    CHECK(moves_after("3. 1 *", "3. *") == "5 5 9");
    CHECK(moves_after("[Game \"kaos\"]", "# Mine\n[ game\u00A0“KAOS” ] [Event \"Club night\"]") == "5 5 9 1");
    CHECK(moves_of(read_record("[Game \"kaos\"]\n5 4").record) == "5 4");

    CHECK(!read_record(edited(fixture("version-1-won.pgn"), "1. c3-a7xe3", "")).record.outcome());
    CHECK(!read_record(edited(fixture("version-1-morris.pgn"), "e5 0-1", "e5 *")).record.outcome());
}

TEST_CASE("a newer version is refused as such, whatever follows") {
    CHECK(refusal("[Format \"Millstack 7\"]\n<<< anything") ==
          "line 1: [Format \"Millstack 7\"]: this is a newer format than version 6, so it needs a newer "
          "Millstack");
    CHECK(refusal("[Format \"Millstack 0\"] *") ==
          "line 1: [Format \"Millstack 0\"]: the format must be from \"Millstack 1\" to \"Millstack 6\"");
}

TEST_CASE("a wrong tag is refused with its line") {
    const auto refusal_after = [](std::string_view old, std::string_view replacement) {
        return refusal(edited(kaos_file(), old, replacement));
    };
    CHECK(refusal_after("kaos", "go") == R"(line 2: [Game "go"]: Millstack doesn't play go)");
    CHECK(refusal_after("\"9\"", "\"3\"").starts_with(R"(line 3: [Pieces "3"]: pieces must be one of 4, 5)"));
    CHECK(refusal_after("Pieces", "Rules") == R"(line 3: [Rules "9"]: Kaos has no such option)");
    CHECK(refusal_after("Pieces \"9", "Variant \"standard") ==
          R"(line 3: [Variant "standard"]: a game of Kaos gives this in its Pieces tag)");
    CHECK(refusal_after("\"on\"", "\"yes\"") == R"(line 4: [Draws "yes"]: draws must be on or off)");
    CHECK(refusal_after("level 5", "level 7").starts_with(R"(line 5: [X "level 7"]: a player must be)"));
    CHECK(refusal_after("615", "616").ends_with("a seed must be a whole number that fits in 64 bits"));
    CHECK(refusal_after("X/./", "X/") ==
          R"(line 9: [Position "X/././OX/./././. O"]: there must be 9 stacks, not 8)");
    CHECK(refusal_after("\"*\"", "\"2-0\"") ==
          R"(line 11: [Result "2-0"]: a result must be 1-0, 0-1, 1/2-1/2 or *)");
    CHECK(refusal_after("\"on\"", "on").starts_with("line 4: [Draws on]: a tag must look like"));
    CHECK(refusal_after("[Seed", "[Draws").ends_with("line 4 has this tag already"));
}

TEST_CASE("the command line may not contradict a file, except on draws") {
    CHECK(refusal(kaos_file(), {&morris_game()}) ==
          R"(line 2: [Game "kaos"]: this is a game of Kaos, not of Nine Men's Morris)");
    CHECK(refusal(kaos_file(), {.variant = "12"}) ==
          R"(line 3: [Pieces "9"]: this game was played with --pieces 9, not 12)");
    CHECK(refusal(kaos_file(), {.position = "././././././././. X"})
              .ends_with("doesn't start from ././././././././. X"));
    CHECK(
        !read_record(kaos_file(), {&kaos_game(), "9", "x/./././ox/./././. o", false}).record.history.draws());
}

TEST_CASE("the longest game is saved and loaded, and one move more is neither") {
    Record record{.history = played(morris_at("XX./OO./X../..O..X/O../.../... X 0 0"), "", false)};
    const History shuffle = played(record.history.start(), "d7-g7 e3-e4 g7-d7 e4-e3");
    while (record.history.length() < 100'000)
        record.history.push(shuffle.moves()[record.history.length() % 4]);
    const std::string text = record_text(record);
    CHECK(same_record(read_record(text).record, record));
    CHECK(refusal(text + "d7-g7").ends_with("d7-g7: the game is longer than the limit of 100000 moves"));
    record.history.push(shuffle.moves().front());
    CHECK(error_of([&] { record_text(record); }) ==
          "can't save: the game is longer than the limit of 100000 moves");
}
