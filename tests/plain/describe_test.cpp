// Plain mode for a screen reader.
#include <doctest/doctest.h>

#include "golden.hpp"
#include "plain/transcripts.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

std::string described(const Position& start, const std::string& input) {
    return transcript(start, input, {.describe = true});
}

std::string described_replay(const records::Record& record) {
    std::ostringstream out;
    plain::print_transcript(record, out, {.describe = true});
    return out.str();
}

/// The Kaos board that a listener has in mind who knows no rule, and has heard only `text`.
std::vector<std::string> squares_heard(std::string text) {
    std::ranges::replace(text, '!', '.');
    std::vector<std::string> squares(kaos::square_count);
    for (const std::string_view sentence : split(text, '.')) {
        const auto words = words_of(sentence);
        const bool is_move = words.size() > 2 && words[1] == "plays";
        if (is_move) squares[words[2].front() - '1'] += words[0];
        if (words.empty() || !words[0].starts_with("Square")) continue;
        std::string stack;
        for (const std::string_view word : words) stack += word == "X" || word == "O" ? word : "";
        for (const char symbol : sentence) {
            if (symbol >= '1' && symbol <= '9') squares[symbol - '1'] = stack;
        }
    }
    return squares;
}

}  // namespace

TEST_CASE("golden described games") {
    const plain::Options options{.echo = true, .describe = true};
    check_golden("plain", "described-kaos",
                 transcript(kaos_start, "2 2 2 5 5 5 moves 5 board undo redo 0 draw 5 no resign", options));
    check_golden("plain", "described-placing",
                 transcript(morris_start, "a1 b2 a4 b4 b2 a7 moves board b2 moves quit", options));
    check_golden("plain", "described-flying",
                 transcript(morris_at("XX./.../O../OO..XX/.../.../O.X X 0 0", "standard"),
                            "moves d7 a7 d1 moves g1 b2 a7 d7 b2 f2 d7 a7 d2", options));
}

TEST_CASE("a listener can follow any game of Kaos without knowing its rules") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const History history = random_game(kaos_start, seed);
        const std::string text = described_replay({history});
        std::vector<std::string> heard = squares_heard(text);
        std::ranges::replace(heard, "", ".");
        CAPTURE(text);
        CHECK(history.position().text().starts_with(join(heard, "/") + ' '));
    }
}

TEST_CASE("a described game has only letters, digits and the marks of a sentence") {
    for (const Position& start : all_starts()) {
        const History history = random_game(start, 1);
        std::string input;
        for (const Move& move : history.moves())
            input += "board moves " + move_text(start.game(), move) + ' ';
        const std::string text = transcript(records::Record{history.prefix(0)}, input, {.describe = true});
        CAPTURE(text);
        CHECK(count(text, "Sorry") == 0);
        CHECK(count(text, "  ") == 0);
        CHECK(lowercase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 \n.,:;'!") ==
              std::string::npos);
    }
}

TEST_CASE("a refusal gives its cause") {
    struct Case {
        Position start;
        std::string input;
        std::string cause;
    };
    const Position guarded = morris_at("XX./O../.../....../.../.../OOO X 5 5", "standard");
    const std::vector<Case> cases{
        {kaos_start, "0", "there is no square 0"},
        {kaos_start, "five", "\"five\" is not a move or a command"},
        {kaos_start, "1.", "no move follows \"1.\""},
        {kaos_start, "6.", "that looks like a move number; if it is a move, drop the mark after it"},
        {morris_start, "a1 a1", "a1 is occupied"},
        {morris_start, "a1-a4", "a piece must be placed here, not moved"},
        {morris_start, "a1xb2", "this move earns no capture"},
        {morris_start, "a1-", "nothing follows the last sign"},
        {guarded, "a7xa1", "O has no piece on a1"},
        {guarded, "a7xg1", "g1 stands in a mill, and is safe while O has pieces outside mills"},
        {sliding, "b4 c4", "the piece on b4 belongs to O"},
        {sliding, "z9 oops", "there is no point z9"},
        {sliding, "a1 d1", "the piece on a1 has no empty point next to it"},
        {sliding, "a7 c3", "c3 is not next to a7"},
        {sliding, "a7-d7-g7", "a piece moves only once in a turn"},
    };
    for (const Case& refused : cases) {
        const std::string text = described(refused.start, refused.input);
        CAPTURE(text);
        CHECK(count(text, "Sorry") == 1);
        CHECK(count(text, fmt::format("\nSorry, {}.\n", refused.cause)) == 1);
    }
}

TEST_CASE("at a terminal, the first point of a slide is answered with where it can go") {
    const std::string text = transcript(sliding, "d5\nc5\n", {.describe = true, .at_terminal = true});
    CHECK(count(text, "\nFrom d5 to c5 or e5?\nX slides from d5 to c5.\n") == 1);
    CHECK(count(transcript(sliding, "d5 c5\n", {.describe = true, .at_terminal = true}), "From") == 0);
}

TEST_CASE("every draw warning is told, and so is the reason for the draw") {
    const std::string round = "d5-c5 d3-c3 c5-d5 c3-d3 ";
    const std::string text = transcript({History(sliding, true)}, round + round, {.describe = true});
    CHECK(count(text, "A third time is a draw.") == 4);
    CHECK(count(text, "\nA draw. The same position has occurred three times.\n") == 1);
}

TEST_CASE("the computer's move is told without a prompt, and a hint without notation") {
    const records::Record game = controller::new_game(kaos_start, {{Level{1}}, {}});
    const std::string text = transcript(game, "", {.describe = true});
    CHECK(text.starts_with("Kaos, 12 pieces. X is Level 1. You are O.\n"));
    CHECK(count(text, "X plays ") == 1);
    CHECK(count(text, "X to move") == 0);
    CHECK(count(described(morris_at("XX./.../O../OO..XX/.../.../..X X 0 0"), "hint"), " to a7, taking ") ==
          1);
}

TEST_CASE("the clocks are told in minutes and seconds") {
    using namespace std::chrono_literals;
    records::Record record = controller::new_game(kaos_start);
    record.time_control = {2min, 0s};
    record.time_left = {61s, 500ms};
    const plain::Options options{.describe = true, .now = [] { return controller::Time(); }};
    CHECK(count(transcript(record, "quit", options), "Time for X, 1 minute 1 second. For O, 1 second.\n") ==
          1);
}

TEST_CASE("a described replay may stop before a capture") {
    records::Record record{played(sliding, "a7-d7 f4-e4")};
    record.capture_due = {morris_game().spot_named("d7"), morris_game().spot_named("a7").value()};
    const std::string text = described_replay(record);
    CHECK(count(text, "X slides from d7 to a7. That closes a mill on a1, a4 and a7.") == 1);
    CHECK(text.ends_with("The game is unfinished, and it is X's turn.\n"));
}
