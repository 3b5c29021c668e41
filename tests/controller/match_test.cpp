#include "millstack/controller/referee/match.hpp"

#include <doctest/doctest.h>

#include "controller/hints.hpp"
#include "games.hpp"
#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/referee/saver.hpp"
#include "millstack/controller/study/reviewer.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

const Player person;
const Player computer{Level{2}};

Match morris_after(std::string_view moves, const PerSide<Player>& players = {}) {
    return Match({played(Position::start(morris_game()), moves), players});
}

Expected<Change> choose(Match& match, std::string_view name) {
    return match.choose(*match.game().spot_named(name));
}

std::string moves_of(const Match& match) {
    return moves_text(match.game(), match.history().moves());
}

}  // namespace

TEST_CASE("a mill shows its events in two parts, and the move is made only with its capture") {
    Match match = morris_after("a1 b2 a4 b4");
    CHECK(choose(match, "a7").value().events.size() == 2);
    CHECK(match.history().length() == 4);
    CHECK(match.board_state().on_board(Side::X) == 3);
    CHECK(choose(match, "g1").error().cause() == "O has no piece on g1");
    CHECK(std::holds_alternative<event::Taken>(choose(match, "b2").value().events.at(0)));
    CHECK(moves_of(match) == "a1 b2 a4 b4 a7xb2");
}

TEST_CASE("undo and redo work in the middle of a capture") {
    Match match = morris_after("a1 b2 a4 b4");
    choose(match, "a7");
    REQUIRE(match.undo());
    CHECK(match.turn().step() == Step::Place);
    CHECK(match.history().length() == 4);
    REQUIRE(match.undo());
    CHECK((match.redo() && match.redo()));
    CHECK(match.turn().step() == Step::Take);
    CHECK_FALSE(match.redo());
}

TEST_CASE("every game can be undone from its end to its start, and redone") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 3);
        Match match({game});
        int undone = 0;
        while (match.undo()) ++undone;
        CHECK(undone == game.length());
        CHECK(match.position() == start);
        while (match.redo()) continue;
        CHECK(match.position() == game.position());
        CHECK(match.outcome() == game.outcome());
    }
}

TEST_CASE("a different move drops what could be redone") {
    Match match = morris_after("a1 b2");
    match.undo();
    choose(match, "g7");
    CHECK_FALSE(match.redo());
}

TEST_CASE("against the computer, undo goes back to the person's own turn") {
    Match match = morris_after("a1 b2 a4 b4 g1", {computer, person});
    CHECK((match.undo() && moves_of(match) == "a1 b2 a4"));
    CHECK((match.undo() && moves_of(match) == "a1"));
    CHECK_FALSE(match.undo());
    CHECK((match.redo() && moves_of(match) == "a1 b2 a4"));
}

TEST_CASE("a resignation is undone and redone by itself, without a move") {
    const Outcome resigned{Side::O, Ending::Resignation};
    Match match({.history = played(Position::start(morris_game()), "a1 b2"), .declared = resigned});
    CHECK(!choose(match, "a4"));
    CHECK((match.undo() && !match.outcome() && moves_of(match) == "a1 b2"));
    CHECK((match.undo() && moves_of(match) == "a1"));
    CHECK((match.redo() && !match.outcome() && moves_of(match) == "a1 b2"));
    CHECK((match.redo() && match.outcome() == resigned));
    CHECK_FALSE(match.redo());
}

TEST_CASE("who is \"you\" depends on the seats, never on a name") {
    const Outcome resigned{Side::X, Ending::Resignation};
    const Wording two_people(PerSide<Player>{{.name = "You"}, {.name = "bell"}});
    CHECK(two_people.turn(Side::X) == "You (X) to move.");
    CHECK(two_people.result(resigned) == "You (X) wins! bell (O) resigned.");
    const Wording alone(PerSide<Player>{{.name = "Ann"}, computer});
    CHECK(alone.draw_declined_by(Side::X) == "You decline the draw.");
    CHECK(alone.draw_offered_to(Side::X) == "A draw is on offer to you.");
    CHECK(two_people.draw_declined_by(Side::O) == "bell declines the draw.");
    CHECK(alone.turn(Side::X) == "Your move.");
    CHECK(alone.result(resigned) == "You win! O resigned.");
    CHECK(alone.result({Side::O, Ending::Time}) == "O wins! You ran out of time.");
    CHECK(alone.label(Side::X) == "Ann");
}

TEST_CASE("choosing another piece in place of a landing picks that one up") {
    Match match(new_game(morris_at("XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0")));
    choose(match, "a7");
    choose(match, "g7");
    CHECK(match.turn().move().from == morris_game().spot_named("g7"));
    CHECK((match.put_down() && !match.turn().begun()));
}

TEST_CASE("the second occurrence of a position is remarked on") {
    Match match({played(morris_at("XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0"), "d5-c5 d3-c3 c5-d5")});
    CHECK(match.play(*find_move(match.position(), "c3-d3"))
              .remark.starts_with("This position has now occurred twice."));
}

TEST_CASE("a draw for want of captures is announced before it comes") {
    Match match({History(morris_at("X.X/.../X../O....O/O../.../... X 0 0", "standard"), true)});
    Random random(1);
    std::vector<std::string> warnings;
    while (!match.outcome()) {
        const Move move = random.pick(match.position().moves());
        if (move.take) continue;
        const std::string remark = match.play(move).remark;
        if (remark.starts_with("The game is a draw in")) warnings.push_back(remark);
    }
    REQUIRE(warnings.size() == 2);
    CHECK(warnings.back() == "The game is a draw in 10 turns, unless a piece is taken.");
    CHECK(reason(*match.outcome()) == "100 turns have passed without a capture");
}

TEST_CASE("draws are on by default, except between people in an original game") {
    CHECK_FALSE(new_game(Position::start(kaos_game())).history.draws());
    CHECK_FALSE(new_game(Position::start(morris_game())).history.draws());
    CHECK(new_game(Position::start(morris_game(), "standard")).history.draws());
    CHECK(new_game(Position::start(kaos_game()), {person, computer}).history.draws());
}

TEST_CASE("a rematch swaps the sides") {
    const records::Record again = morris_after("a1", {person, computer}).rematch();
    CHECK(again.players == PerSide<Player>{computer, person});
    CHECK(again.history.length() == 0);
}

TEST_CASE("a hurried computer still makes a legal move") {
    const Match match = morris_after("a1 b2 a4 b4", {{Level{6}}, person});
    Task<Move> thought = think(match);
    thought.hurry();
    CHECK(find_move(match.position(), move_text(match.game(), thought.result())));
}

TEST_CASE("a hint in the middle of a capture keeps to the move that was begun") {
    Match match = morris_after("a1 b2 a4 f2 g1 e4 g4 c5");
    choose(match, "g7");
    CHECK(hint_in(match).text.starts_with("Hint: play g7x"));
}

TEST_CASE("a review delivers a judgement for every move") {
    const History game = played(Position::start(kaos_game(), "4"), "1 2 3");
    engine::Knowledge knowledge;
    Reviewer reviewer(game, knowledge, Waker());
    while (!reviewer.has_finished()) std::this_thread::yield();
    CHECK(reviewer.progress().done == 1);
    CHECK(engine::judgements_of(game, knowledge).size() == 3);
}

TEST_CASE("only a file that the game wasn't saved to counts as another") {
    const Scratch scratch;
    Saver saver;
    CHECK(saver.question_before_saving(scratch.put("other.pgn", "precious"), morris_after("a1").record()));
    CHECK(saver.save_as(scratch / "own.pgn", morris_after("a1").record()));
    CHECK_FALSE(saver.question_before_saving(scratch / "own.pgn", morris_after("a1").record()));
    CHECK_FALSE(saver.save_as(scratch / "no/such/folder.pgn", morris_after("a1").record()));
}
