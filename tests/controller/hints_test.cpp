#include <doctest/doctest.h>

#include "controller/hints.hpp"
#include "controller/text/reasons.hpp"
#include "games.hpp"
#include "millstack/controller/players/thinking.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

/// The second sentence of a hint for the first move of `line`.
std::string reason_given(const Position& position, std::string_view line) {
    const History game = played(position, line);
    const engine::ScoredMove best{game.moves().front(),
                                  {.kind = engine::Score::Kind::Draw},
                                  {game.moves().begin(), game.moves().end()}};
    return std::string(trim(split(hint_for(position, best, Step::Place).brief, '.').at(1)));
}

struct HintExample {
    std::string_view position;
    std::string_view line;
    std::string_view reason;
};

std::string hint_at(const Position& position) {
    return hint_in(Match({History(position, true)})).brief;
}

}  // namespace

TEST_CASE("a hint gives the move, a reason and the score") {
    CHECK(hint_at(kaos_at("OXO/OXX/O/X/./OXX/XOO/XX/XX X")) ==
          "Hint: play 3. It empties X's hand. It wins in 1 move.");
    CHECK(hint_at(morris_at("X../.O./X../OOOXO./.OO/..O/... X 0 0", "standard")) ==
          "Hint: move a1 to e3. It blocks O's mill at e3. It loses in 1 move.");
}

TEST_CASE("a hint for the capture alone says why that piece") {
    Match match({History(morris_at("XX./OO./.../....../.../.../..O X 6 6"), true)});
    REQUIRE(match.choose(morris_game().spot_named("a7").value()));
    const Hint hint = hint_in(match);
    const std::string_view taken = morris_game().name_of(hint.move.take.value());
    CHECK(hint.brief.starts_with(
        fmt::format("Hint: use your mill. It takes {}, stopping O's mill at b6.", taken)));
}

TEST_CASE("the reasons for Kaos moves") {
    const std::vector<HintExample> examples{
        {"XOO/./././././././XOO X", "1", "It sends two pieces back to O"},
        {"XOO/XOX/./OXO/XXO/./././. X", "1", "It starts a chain that sends four pieces back to O"},
        {"XOO/XOX/./OXO/XXO/./././. X", "4", "It sends three pieces back to O, and one to X"},
        {"X/XXO/XO/OX/OX/OX/OOX/OXO/OOX X", "7", "It sends three pieces back to O, who was about to win"},
        {"XX/OXO/./O/OOO/XOO/OOX/X/O X", "5", "It is as good as any, since nothing stops O's last piece"},
        {"X/XX/././OX/OX/OO/OXO/O X", "8", "It topples 8 before O can use it to send one back to X"},
        {"./XX/O/OXO/OXO/X/XX/X/XXO O", "5", "It sets off 4 before X can use it to send one back to O"},
        {"XXO/XOO/XXO/O/XOO/X/OX/X/. X", "4", "It spoils O's topple on 3, which would have hurt X"},
        {"./XO/././OO/X/XOO/X/X X", "2 6 2", "It can lead to a topple on 2 that sends one back to O"},
        {"./XO/././OO/X/XOO/X/X X", "2", "It threatens to topple 2 and send one back to O"},
        {"X/X/O/./O/./OO/O/XX X", "7", "It sets a trap: toppling 7 sends two back to O"},
        {"X/X/OXX/./OX/O/OO/OX/O X", "3", "It trades evenly, sending one piece back to each side"},
        {"OO/X/XX/./OOX/X/OO/X/. O", "5", "It topples 5 without sending a piece back to O"},
        {"OO/X/XX/./OOX/X/OOO/X/. X", "8", "It leaves O no topple that sends X's pieces back"},
        {"X/X/OX/./O/./OO/O/XXO X", "5", "It leaves O no topple better than an even trade"},
        {"X/O/X/XOX/./XOO/./O/XO X", "7", "It waits, as any topple now would cost X more than O"},
        {"././././././././. X", "2", "It adds a piece that topples to 1 or 3, not off the board"},
        {"X/././././././O/. X", "9", "It adds a piece that stays on the board if O topples it"},
        {"././././././././. O", "1", "It adds a piece that stays on the board if X topples it"},
        {"X/XOO/OO/OX/./XO/OOX/X/XX O", "7", "It leaves O five pieces to play, and X four"},
    };
    for (const auto& example : examples)
        CHECK(reason_given(kaos_at(example.position), example.line) == example.reason);
}

TEST_CASE("the reasons for Morris moves") {
    const std::vector<HintExample> examples{
        {"XX./OO./.../....../.../.../..O X 6 6", "a7xb2",
         "It closes a mill and takes b2, stopping O's mill at b6"},
        {"XX./OO./.../....../.../.../..O X 6 6", "a7xg7",
         "It closes a mill and takes g7, leaving O eight pieces"},
        {"XX./OOO/.../....../.../.../... X 6 6", "a7xb4", "It closes a mill and takes b4, breaking O's mill"},
        {"O../.O./OXX/OX.O.X/XX./.O./... X 3 3", "e5xd5",
         "It closes a mill and takes d5, making way for a mill"},
        {"OX./.../XOX/X.X.X./.X./.XO/OX. X 0 0", "e4-e3xc4",
         "It closes a mill and takes c4, leaving O with no move"},
        {"OXO/.../.../X....X/.../.X./O.. X 0 0", "f4-g4", "It leaves O with no move"},
        {"O.O/O../.../....XO/X../.X./X.. X 5 5", "a4", "It blocks O's mill at a4"},
        {"OXO/O../.../....XO/XX./.X./..O O 3 4", "g4", "It blocks X's mill at g4, and threatens one at g1"},
        {".../.O./..O/.X..XO/.../.OX/.X. X 5 5", "b2", "It threatens two mills at once, at b6 and f2"},
        {".../XOO/.XO/.XOOX./.XO/XOX/.XO X 0 0", "d2-d1", "It opens a mill, to close it again at d2"},
        {"X../.O./..X/OX..O./.../.O./.X. X 5 5", "e5", "It threatens a mill at d5"},
        {"O../O../.../....X./.../.X./X.. O 6 7", "g4", "It keeps X from threatening two mills from g4"},
        {".XO/.X./.O./X...XO/.../..X/XXO X 0 0", "g4-f4 c4-c3 a4-a1xc3",
         "It can lead to a mill at a1, one move later"},
        {"OX./OO./OXX/OX.O.X/XXO/.O./XXO X 0 0", "d7-d6", "It shuts in O's piece on d5"},
        {".../.../.../....../.../.../... X 9 9", "d6", "It stands on a crossing, with four ways out"},
        {".../.../.../....../.../.../... X 9 9", "a1", "It stands on a point with two ways out"},
        {"OOO/.X./XXO/.XXX../XOO/.O./.O. X 0 0", "d2-f2", "It cuts O's choice of moves from six to five"},
        {"OX./.O./XOX/X.XOX./.XO/.XO/OXO O 0 0", "b4-b2",
         "It gives O more room: four moves instead of three"},
        {".../.O./..X/.X.O.X/.../.O./... X 6 6", "e4", "It spoils a line that O began with f4"},
        {"OX./O../XOX/OXOOXO/XXO/.O./X.X X 0 0", "d6-b6", "It leaves d2 in place, where it blocks O's mill"},
    };
    for (const auto& example : examples)
        CHECK(reason_given(morris_at(example.position), example.line) == example.reason);
}

TEST_CASE("a reason that is too long gives way to the next") {
    // "It can lead to a topple on 5 that sends four back to O, three to X."
    CHECK(reason_given(kaos_at("XXO/OOO/X/XO/XX/OXO/./O/X X"), "3 5 5") ==
          "It leaves O only topples that send more back to O than to X");
}

TEST_CASE("a slide along a line doesn't make two in it") {
    CHECK(reason_given(morris_at("XX./.../O../....../..O/X../..O X 0 0"), "a4-a7").find("two in a line") ==
          std::string::npos);
}

TEST_CASE("every legal move has a reason that fits") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 3, 80);
        for (const Position& position : game.positions()) {
            for (const Move& move : position.moves()) {
                const std::string text =
                    hint_for(position, {move, {.kind = engine::Score::Kind::Draw}, {move}}, Step::Place)
                        .brief;
                CAPTURE(text);
                CHECK(words_of(split(text, '.').at(1)).size() > 3);
                CHECK(text.rfind(" It draws.") <= hint_columns);
            }
        }
    }
}

TEST_CASE(
    "a hint's full text begins with its move and its score, as scripts expect, and its brief drops an "
    "estimate") {
    const Position position = played(Position::start(morris_game()), "a1 g1 a4").position();
    const Move block = find_move(position, "a7").value();
    const Hint hint = hint_for(position, {block, {.estimate = 80}, {block}}, Step::Place);
    CHECK(hint.text == "Hint: play a7. It comes out ahead (estimate +0.8). It blocks X's mill at a7.");
    CHECK(hint.brief == "Hint: play a7. It blocks X's mill at a7.");
}

TEST_CASE("a hint in a lost position says that no move is better") {
    const Position position = Position::start(morris_game());
    engine::ScoredMove best{position.moves().front(), {engine::Score::Kind::Loss}};
    best.score.looked_up = true;
    CHECK(hint_for(position, best, Step::Place).text.find("Every move loses") != std::string::npos);
}
