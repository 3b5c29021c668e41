#include "millstack/diagrams/diagram.hpp"

#include <doctest/doctest.h>

#include <set>

#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::diagrams;

namespace {

Diagram last_move_of(std::string_view game, std::string_view moves) {
    const records::Record record =
        records::play_on({History(Position::start(*find_game(game)), false)}, moves).record;
    return diagram_of(record, moves_in(record));
}

/// What stands between each `before` and the next `after`.
std::vector<std::string> parts_of(std::string_view svg, std::string_view before, std::string_view after) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; (at = svg.find(before, at)) != std::string_view::npos;) {
        at += before.size();
        parts.emplace_back(svg.substr(at, svg.find(after, at) - at));
    }
    return parts;
}

/// The texts of each board, in the order in which they are drawn.
std::vector<std::string> words_on_boards(const Diagram& diagram) {
    std::vector<std::string> boards = parts_of(svg_of(diagram), "<g class=\"board\"", "</g>");
    for (std::string& board : boards) {
        std::vector<std::string> texts = parts_of(board, "<text", "</text>");
        for (std::string& text : texts) text.erase(0, text.find('>') + 1);
        board = join(texts, " ");
    }
    return boards;
}

}  // namespace

TEST_CASE("a chain is a board for each topple and one for the result") {
    // Each square's number is followed by its pieces from the bottom up. Then come the four arrows.
    CHECK(words_on_boards(last_move_of("kaos", "2 2 2 5 5 5 5")) ==
          std::vector<std::string>{
              "1 2 X O X 3 4 5 O X O X 6 7 8 9 1 2 3 4 X has 8 in hand O has 9 in hand Topple 1 of 2: square "
              "5 All four pieces stay on the board.",
              "1 2 X O X X 3 4 O 5 6 O 7 8 X 9 1 2 3 4 X has 8 in hand O has 9 in hand Topple 2 of 2: square "
              "2 It sends 1 back to O.",
              "1 X 2 3 X 4 O 5 X 6 O 7 8 X 9 X has 8 in hand O has 10 in hand The result O to move."});
    CHECK(words_on_boards(last_move_of("kaos", "5")).size() == 1);
}

TEST_CASE("a Morris move is one board, even while its capture is due") {
    CHECK(words_on_boards(last_move_of("morris", "a1 b2 a4 b4 a7xb2"))
              .at(0)
              .ends_with("X X X O In hand: X 6, O 7 O to move."));
    Diagram due = last_move_of("morris", "a1 b2 a4 b4 a7");
    due.club_style = true;
    CHECK(words_on_boards(due).at(0).ends_with(
        "W W W B B In hand: White 6, Black 7 White takes a piece next."));
}

TEST_CASE("the last picture of a game gives its result, even if the board doesn't show it") {
    records::Record record =
        records::play_on({History(Position::start(*find_game("kaos")), false)}, "5 1").record;
    record.declared = {std::nullopt, Ending::Declared};
    CHECK(words_on_boards(diagram_of(record, 1)).at(0).ends_with("O to move."));
    CHECK(words_on_boards(diagram_of(record, 2)).at(0).ends_with("The game is a draw."));
    record.declared = {Side::O, Ending::Resignation};
    CHECK(words_on_boards(position_after(record, 2)).at(0).ends_with("O wins."));
    CHECK(words_on_boards(last_move_of("kaos", "1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8"))
              .at(0)
              .ends_with("X wins."));
}

TEST_CASE("the longest chain fits the width of a page, and has no colour") {
    const std::string svg =
        svg_of(last_move_of("kaos", "4 4 9 9 1 2 1 2 6 4 8 6 6 3 8 2 2 4 7 9 5 3 2 7 4 5"));
    CHECK(parts_of(svg, "<g class=\"board\"", ">").size() == 10);
    CHECK(parts_of(svg, " width=\"", "\"").front() == "180.0mm");
    const std::vector<std::string> colours = parts_of(svg, "\"#", "\"");
    CHECK(std::set(colours.begin(), colours.end()) == std::set<std::string>{"000", "e6e6e6", "fff"});
}

TEST_CASE("only an earlier diagram may be replaced without a question") {
    const test::Scratch scratch;
    CHECK_FALSE(would_destroy(scratch / "new.svg"));
    CHECK_FALSE(would_destroy(scratch.put("ours.svg", svg_of(last_move_of("kaos", "5")))));
    CHECK(would_destroy(scratch.put("theirs.svg", "<svg/>")));
}
