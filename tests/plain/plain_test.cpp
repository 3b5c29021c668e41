#include "millstack/plain/plain.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "games.hpp"
#include "golden.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/error.hpp"
#include "plain/transcripts.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::test;

TEST_CASE("golden transcripts") {
    const plain::Options echo{.echo = true};
    check_golden("plain", "kaos-chain",
                 transcript(kaos_at("XOO/XOX/./OXO/XXO/./././. X"), "0 -1 five 1 help quit", echo));
    check_golden("plain", "kaos-win",
                 transcript(Position::start(kaos_game(), "4"), "9 9 9 9 1 2 3 4 5 6", echo));
    check_golden(
        "plain", "morris-placing",
        transcript(morris_at("XX./O../.../....../.../.../OOO X 5 5", "standard"), "a2 A7 g1 b2", echo));
    check_golden(
        "plain", "morris-win",
        transcript(morris_at("XX./.../O../OO..XX/.../.../..X X 0 0"), "z9 a7 d6 a7 d7 a7 a1 d1", echo));
}

TEST_CASE("every way of typing a move means the same") {
    const std::string clean = transcript(sliding, "a7 d7 f4 e4 a4 a7 f2\n");
    REQUIRE(count(clean, "Sorry") == 0);
    for (const std::string typed :
         {"A7-D7 F4-E4 A4-A7XF2", "a7d7 f4,e4 a4a7 xf2", "1. a7 - d7 f4, e4 2.a4-a7 x f2",
          "a7-d7! {not a4} f4-e4? $2 (1... b6-d6 {a ) here} c3-c4) a4-a7!xf2",
          "\uFEFFa7\u2013d7\u00A0f4\te4 # a4 a1\ra4 a7#mill\r\n\r\nf2", "a7\226d7\240f4 e4 a4 a7 f2"}) {
        CAPTURE(typed);
        CHECK(transcript(sliding, typed) == clean);
    }
}

TEST_CASE("a UTF-16 file can be piped in") {
    CHECK(transcript(kaos_start, std::string("\xFF\xFE"
                                             "5\0\r\0\n\0"
                                             "1\0",
                                             10)) == transcript(kaos_start, "5 1"));
}

TEST_CASE("a word that is only half legal is refused whole") {
    for (const std::string word : {"a1xb2", "a1-a4", "a1-", "z9,a1"}) {
        const std::string text = transcript(morris_start, word);
        CHECK(count(text, "Sorry") == 1);
        CHECK(count(text, "Player O") == 0);
    }
}

TEST_CASE("a move with a wrong capture is refused whole, and can be typed again") {
    for (const std::string wrong : {"a7xa1", "a7xg7", "a7xz9"}) {
        const std::string text = transcript(morris_start, fmt::format("a1 b2 a4 b4 {} a7xb2", wrong));
        CHECK(count(text, "Sorry") == 1);
        CHECK(count(text, "Player O") == count(transcript(morris_start, "a1 b2 a4 b4 a7xb2"), "Player O"));
    }
}

TEST_CASE("a refused word is echoed whole") {
    for (const std::string word : {"a1xb2", "a1-a4", "a1-", "z9xb2"})
        CHECK(count(transcript(morris_start, word, {.echo = true}), fmt::format(": {}\nSorry", word)) == 1);
}

TEST_CASE("a word that can't begin an answer is refused by itself") {
    const std::vector<std::pair<Position, std::string>> games{
        {kaos_start, "5"}, {morris_start, "d2"}, {sliding, "a7 d7"}};
    for (const auto& [start, answer] : games) {
        const std::string prompted = transcript(start, "", {.echo = true});
        for (const std::string word : {"x", "X", "-", "--", ".", ",", "?", "*", "(", "{", ")", "$", "%", "x5",
                                       "-1", "77", "7.", "oops"}) {
            for (const char* gap : {"\n", " "}) {
                if (start != kaos_start && *gap == ' ' && word == "7.")
                    continue;  // That is its move's number.
                CAPTURE(word);
                const std::string text =
                    transcript(start, fmt::format("{}{}{}", word, gap, answer), {.echo = true});
                CHECK(text.starts_with(
                    fmt::format("{}{}\nSorry", prompted.substr(0, prompted.size() - 1), word)));
                CHECK(count(text, "Sorry") == 1);
                CHECK(count(text, fmt::format(": {}\n\n", answer)) == 1);
            }
        }
    }
}

TEST_CASE("no word that gets a refusal waits for the next line") {
    // The person types one line, and waits for the reply.
    const auto replies_to = [](const Position& start, const std::string& line) {
        const plain::ReadInput one_line = [&, typed = false](auto /*longest*/) mutable {
            if (std::exchange(typed, true)) throw std::runtime_error("waiting");
            return line + '\n';
        };
        std::ostringstream out;
        controller::Saver saver;
        CHECK_THROWS_WITH(plain::play(controller::new_game(start), saver, {one_line, out, out}, {}),
                          "waiting");
        return count(out.str(), "Sorry");
    };
    for (const std::string word : {"x", "-", "1.", "...", "!", "{", "("}) {
        CAPTURE(word);
        CHECK(replies_to(kaos_start, word) == 1);
        CHECK(replies_to(sliding, word) == 1);
        CHECK(replies_to(morris_start, "a1 b2 a4 b4 a7\n" + word) == 1);
    }
}

TEST_CASE("a square with a full stop is refused, not dropped") {
    CHECK(count(transcript(kaos_start, "5 1 2.", {.echo = true}), "to move: 2.\nSorry") == 1);
    CHECK(count(transcript(kaos_start, "5, 1, 9. 3", {.echo = true}), "to move: 9.\nSorry") == 1);
    CHECK(transcript(kaos_start, "1. 5 1 7. 9 3") == transcript(kaos_start, "5 1 9 3"));
}

TEST_CASE("no word of a tag is played") {
    const std::string text = transcript(kaos_start, "[Event \"Week 2 game\"]\n1. 5");
    CHECK(count(text, "Sorry") == 1);
    CHECK(count(text, "3. Enter") == 0);
}

TEST_CASE("words that a file takes whole play the same game at the prompts") {
    const std::vector<std::string> words{
        "1.", "2.", "3.",   "4",   "5", "1", "9,",  "5!", "a1",  "a4", "a7",  "b2", "b4", "B6",    "xb2", "x",
        "-",  "$1", "{a1}", "(5)", ",", "?", "...", "\n", "3.5", "d7", "-d7", "f4", "e4", "a7-d7", "2.a4"};
    Random random(1);
    int compared = 0;
    for (int round = 0; round < 6000; ++round) {
        const records::Record fresh =
            controller::new_game(random.pick(std::array{kaos_start, morris_start, sliding}));
        std::string text;
        for (int left = 1 + random.below(5); left > 0; --left) text += random.pick(words) + ' ';
        const std::string typed = transcript(fresh, text);
        std::string clean;
        try {
            clean = moves_text(fresh.history.game(), records::play_on(fresh, text).record.history.moves());
        } catch (const Error&) {
            continue;
        }
        if (count(typed, "Sorry") > 0) continue;
        CAPTURE(text);
        CHECK(typed == transcript(fresh, clean));
        ++compared;
    }
    CHECK(compared > 300);
}

TEST_CASE("a game that stopped before a capture goes on at that prompt") {
    const records::Record record =
        records::play_on(controller::new_game(morris_start), "a1 b2 a4 b4 a7").record;
    CHECK(transcript(record, "b2").ends_with("Player O has 7 pieces to place.  Enter a move position: \n"));
    std::ostringstream replayed;
    plain::print_transcript(record, replayed, {});
    CHECK(replayed.str() == transcript(morris_start, "a1 b2 a4 b4 a7", {.echo = true}));
}

TEST_CASE("at a terminal, quit asks before it leaves moves unsaved") {
    std::ostringstream out;
    std::ostringstream errors;
    const Scratch scratch;
    controller::Saver saver;
    saver.add_target(records::SaveFile(scratch / "missing/game.pgn"));
    plain::play(controller::new_game(kaos_start), saver, {input_of("5 quit no quit yes"), out, errors},
                {.at_terminal = true});
    CHECK(count(out.str(), "Quit all the same?") == 2);
    CHECK(records::read_record(errors.str().substr(errors.str().find("[Format"))).record.history.length() ==
          1);
}

TEST_CASE("at a terminal, a wrong first point is refused without waiting for the second") {
    CHECK(count(transcript(sliding, "oops\na7 d7", {.at_terminal = true}), "Player O to move") == 1);
}

TEST_CASE("commands work at every prompt") {
    CHECK(transcript(sliding, "a7 QUIT a7 d7").ends_with("Exiting program...\n\n\n"));
    CHECK(transcript(morris_start, "a1 b2 a4 b4 a7 undo")
              .ends_with("Player X has 7 pieces to place.  Enter a move position: \n"));
    CHECK(transcript(morris_start, "a1 b2 a4 b4 a7 undo redo help").ends_with("piece to remove: \n"));
    CHECK(count(transcript(kaos_start, "undo"), "There is nothing to undo.") == 1);
    CHECK(count(transcript(kaos_at("XXX/./././OO/./O/./. X", "4"), "hint"), " wins in 1 move.") == 1);
}

TEST_CASE("save asks before it replaces another file") {
    const Scratch scratch;
    const std::string file = scratch.put("my game.pgn", "precious");
    const std::string save = fmt::format("5 save \"{}\" ", file);
    CHECK(count(transcript(kaos_start, save + "no"), "Not saved.") == 1);
    CHECK(count(transcript(kaos_start, save + "4"), "3. Enter") == 1);
    CHECK(records::read_file(file) == "precious");
    CHECK(count(transcript(kaos_start, save + "yes 4" + save.substr(1)), "Replace it?") == 1);
    CHECK(records::load_record(file).record.history.length() == 2);
}

TEST_CASE("at a terminal, a mistyped answer to a question about saving is asked for again") {
    const Scratch scratch;
    const std::string file = scratch.put("game.pgn", "precious");
    const std::string save = fmt::format("5\nsave {}\n", file);
    CHECK(count(transcript(kaos_start, save + "quit\n", {.at_terminal = true}), "Thanks for playing.") == 1);
    CHECK(records::read_file(file) == "precious");
    const std::string text = transcript(kaos_start, save + "yse\n4\nyes\n", {.at_terminal = true});
    CHECK(count(text, "Sorry, that is invalid.  Enter yes or no: ") == 2);
    CHECK(records::load_record(file).record.history.length() == 1);
}

TEST_CASE("at a terminal, a save that fails says so once, with the cause") {
    const Scratch scratch;
    std::ostringstream out;
    controller::Saver saver;
    plain::play(controller::new_game(kaos_start), saver,
                {input_of(fmt::format("save {}\n", (scratch / "missing/x").string())), out, out},
                {.at_terminal = true});
    CHECK(count(out.str(), "Not saved") == 1);
    CHECK(count(out.str(), "Not saved: can't write ") == 1);
}

TEST_CASE("board prints the handout's board again, and leaves the question open") {
    const Scratch scratch;
    const std::string save = fmt::format("save '{}' ", scratch.put("game.pgn", "precious").string());
    const std::string top_row = " A  X..........X..........X  A\n";
    const std::string mill = "a1 b2 a4 b4 a7 ";
    const std::vector<std::pair<std::string, std::string>> prompts{
        {mill, "piece to remove: \n"},
        {mill + "b2 ", "Enter a move position: \n"},
        {mill + "draw ", "Enter yes or no: \n"},
        {mill + save, "Replace it? (yes or no): \n"}};
    for (const auto& [before, question] : prompts) {
        const std::string text = transcript(morris_start, before + "BOARD");
        CHECK(count(text, top_row) == count(transcript(morris_start, before), top_row) + 1);
        CHECK(text.ends_with(question));
        CHECK(count(transcript(morris_start, before + "moves"), "Moves so far: a1 b2 a4 b4 a7") == 1);
    }
}

TEST_CASE("moves lists each legal answer once, in lines that fit the screen") {
    CHECK(count(transcript(sliding, "moves"),
                "\nX may play: a7-d7 d5-c5 d5-e5 g7-d7\nMoves so far: none\n") == 1);
    CHECK(count(transcript(morris_start, "a1 b2 a4 b4 moves"), "X may play: a7 b6 c3 ") == 1);
    CHECK(count(transcript(morris_start, "a1 b2 a4 b4 a7 moves"), "X may take: b2 b4\n") == 1);
    CHECK(count(transcript(morris_start, "moves"), " f6 g1\n  g4 g7\n") == 1);
}

TEST_CASE("the computer's move appears as if typed") {
    const records::Record game =
        controller::new_game(kaos_at("XXX/./././OO/./O/./. X", "4"), {{Level{1}}, {}});
    const std::string text = transcript(game, "");
    const std::size_t move = text.find("to move: ") + 9;
    CHECK(kaos_game().spot_named(text.substr(move, 1)));
    CHECK(text[move + 1] == '\n');
    CHECK(count(text, "Player X wins!") == 1);
}

TEST_CASE("a draw is announced") {
    const std::string round = "d5-c5 d3-c3 c5-d5 c3-d3 ";
    CHECK(count(transcript({History(sliding, true)}, round + round), "\nThe game is a draw.\n") == 1);
}

TEST_CASE("long or binary input is refused word by word, and never echoed as control codes") {
    Random random(1);
    std::string junk(2'000'000, '7');
    for (int byte = 0; byte < 30'000; ++byte) junk += static_cast<char>(random.below(256));
    for (const Position& start : {kaos_start, sliding}) {
        const std::string text = transcript(start, junk, {.echo = true});
        CHECK(count(text, "Sorry") > 10);
        CHECK(text.size() < 100'000);
        CHECK(std::ranges::none_of(text, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n'; }));
    }
}

TEST_CASE("a Morris move number needs no full stop, if it is the right one and its move follows") {
    CHECK(transcript(morris_start, "1 a1 d1\n2 a4\n4 d2") == transcript(morris_start, "a1 d1 a4 d2"));
    CHECK(count(transcript(morris_start, "1\n7 a1"), "Sorry") == 2);
}

TEST_CASE("resign ends the game for the side that is asked") {
    CHECK(transcript(kaos_start, "5 RESIGN 4", {.echo = true})
              .ends_with("to move: RESIGN\n\nO resigned.\nPlayer X wins!\n\nThanks for playing.  Exiting "
                         "program...\n\n\n"));
    CHECK(count(transcript(morris_start, "a1 b2 a4 b4 a7 resign"), "Player O wins!") == 1);
    CHECK(count(transcript(sliding, "a7 resign"), "Player O wins!") == 1);
    CHECK(count(transcript(kaos_start, "draw resign"), "Player X wins!") == 1);
}

TEST_CASE("draw asks the other side until it says yes or no") {
    const std::string text = transcript(kaos_start, "draw 5 no 5 draw YES", {.echo = true});
    CHECK(count(text,
                "draw\n\nX offers a draw.\nDoes O accept?  Enter yes or no: 5\n"
                "Sorry, that is invalid.  Enter yes or no: no\n\nO declines the draw.\n\n1. Enter") == 1);
    CHECK(count(text, "Does X accept?  Enter yes or no: YES\n\nThe players agreed.\nThe game is a draw.\n") ==
          1);
}

TEST_CASE("the computer answers an offer of a draw itself") {
    const auto offer = [](const Position& start) {
        return transcript(controller::new_game(start, {{}, {Level{1}}}), "draw");
    };
    CHECK(count(offer(kaos_start), "The game is a draw.") == 1);
    CHECK(count(offer(kaos_at("O/./O/././././O/. X", "4")), "O declines the draw.") == 1);
}

TEST_CASE("a flag falls while a plain prompt waits") {
    using namespace std::chrono_literals;
    records::Record record = controller::new_game(kaos_start, {{.name = "Ann"}, {}});
    record.time_control = {1min, 2s};
    controller::Time now;
    const plain::Options options{.now = [&] { return now; }};
    const plain::ReadInput two_moves = [&,
                                        typed = false](auto longest) mutable -> std::optional<std::string> {
        if (!std::exchange(typed, true)) return "5 4 ";
        now += longest.value();
        return std::nullopt;
    };
    const std::string text = transcript(record, two_moves, options);
    CHECK(count(text, "Time left: Ann (X) 1:02, O 1:00\n2. Enter") == 1);
    CHECK(count(text, "to move: \n\nAnn (X) ran out of time.\nPlayer O wins!\n") == 1);
    CHECK(now == controller::Time() + 62s);
    CHECK(count(text, "The clocks are stopped.") == 0);

    record.time_left = {5s, 6s};
    CHECK(count(transcript(record, "5 quit", options),
                "Press Enter to go on.\nTime left: Ann (X) 0:05.0, O 0:06.0\n1. ") == 1);
}

TEST_CASE("the transcript is the same however the input is cut into pieces") {
    const Scratch scratch;
    const std::vector<std::string> words{"1.",
                                         "5",
                                         "9,",
                                         "a7",
                                         "d7",
                                         "-",
                                         "x",
                                         "a7-d7",
                                         "z9",
                                         "f4",
                                         "e4",
                                         "{a b}",
                                         "(",
                                         "{",
                                         "}",
                                         "# c d",
                                         "\n",
                                         "\r\n",
                                         "undo",
                                         "draw",
                                         "no",
                                         "help",
                                         fmt::format("save '{}'", scratch.put("a b", "precious").string())};
    Random random(2);
    for (int round = 0; round < 400; ++round) {
        const records::Record game =
            controller::new_game(random.pick(std::array{kaos_start, morris_start, sliding}));
        const plain::Options options{.echo = true, .at_terminal = round % 2 == 0};
        std::string text;
        for (int left = 1 + random.below(8); left > 0; --left) text += random.pick(words) + ' ';
        CAPTURE(text);
        CHECK(transcript(game, input_of(text, 1), options) == transcript(game, text, options));
    }
}

TEST_CASE("the line that continues a game doesn't also start its clocks") {
    using namespace std::chrono_literals;
    const Scratch scratch;
    const records::Archive archive(scratch / "games");
    records::Record record{played(kaos_start, "5")};
    record.time_control = {1min, 0s};
    record.time_left = {5s, 6s};
    archive.begin_game().save(record);

    const plain::ReadInput one_line = [typed = false](auto /*longest*/) mutable {
        if (std::exchange(typed, true)) throw std::runtime_error("waiting");
        return "continue\n";
    };
    std::ostringstream out;
    controller::Saver saver;
    CHECK_THROWS_WITH(plain::play(std::nullopt, saver, {one_line, out, out}, {.archive = archive}),
                      "waiting");
    CHECK(out.str().ends_with("Press Enter to go on.\n"));
}
