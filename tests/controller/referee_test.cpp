// Turns, resignations and draws.
#include <doctest/doctest.h>

#include "controller/table.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

TEST_CASE("a seat is asked on its turn, and a person may not move for it") {
    Table table(against_seat());
    CHECK_FALSE(table.strings[Side::O].asked);
    CHECK(table.choose("5").empty());
    CHECK(table.strings[Side::O].asked == Question::NextMove);
    CHECK(table.choose("4") == "it is O's turn");
    table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    CHECK(table.wait(0s).moves() == "5 1");
    CHECK(table.count<report::Moved>() == 2);
    CHECK_FALSE(table.referee.next_poll());
}

TEST_CASE("a seat thinks during an animation, but its move waits for the view and its pause") {
    Table table(against_seat());
    table.pacing = {.animating = true, .pause = 300ms};
    table.choose("5");
    REQUIRE(table.strings[Side::O].asked);
    table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    CHECK(table.wait(1h).moves() == "5");
    CHECK_FALSE(table.referee.next_poll());
    table.pacing.animating = false;
    CHECK(table.wait(0s).referee.next_poll() == table.now + 300ms);
    CHECK(table.wait(299ms).moves() == "5");
    CHECK(table.wait(1ms).moves() == "5 1");
}

TEST_CASE("undo withdraws the question, so a stale answer is never played") {
    Table table(against_seat());
    table.pacing.animating = true;
    table.choose("5");
    table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    table.wait(0s).submit(action::Undo{});
    table.pacing.animating = false;
    table.choose("9");
    CHECK(table.wait(1s).moves() == "9");
}

TEST_CASE("a seat that fails or cheats pauses the game, and is asked again on request") {
    Table table(against_seat(morris_game()));
    table.choose("a1");
    SUBCASE("fails") {
        table.strings[Side::O].fails = true;
        CHECK_THROWS_WITH(table.wait(0s), "out of memory");
    }
    SUBCASE("cheats") {
        table.strings[Side::O].answer = action::Play{{.to = table.spot("a1")}};
        CHECK_THROWS_WITH(table.wait(0s), "O's answer was refused: that move is not legal");
    }
    CHECK(table.referee.paused());
    CHECK_FALSE(table.wait(1s).strings[Side::O].asked);
    table.submit(action::Resume{});
    CHECK(table.strings[Side::O].asked);
    CHECK(table.moves() == "a1");
}

TEST_CASE("the side to move resigns, and undo takes back only that") {
    Table table(two_people());
    table.choose("5");
    table.submit(action::Resign{});
    CHECK(table.outcome() == Outcome{Side::X, Ending::Resignation});
    CHECK(table.count<report::Ended>() == 1);
    CHECK(table.submit(action::Resign{}) == "the game is over");
    table.submit(action::Undo{});
    CHECK_FALSE(table.outcome());
    CHECK(table.moves() == "5");
}

TEST_CASE("the only person resigns for themselves, even on the seat's turn") {
    Table table(against_seat());
    table.choose("5");
    table.submit(action::Resign{});
    CHECK(table.outcome() == Outcome{Side::O, Ending::Resignation});
    CHECK_FALSE(table.strings[Side::O].asked);
    table.submit(action::Undo{});
    CHECK(table.moves() == "5");
    table.strings[Side::O].answer = action::Resign{};
    CHECK(table.wait(0s).outcome() == Outcome{Side::X, Ending::Resignation});
}

TEST_CASE("a capture that was due is due again when a resignation is undone") {
    Table table(records::Record{played(Position::start(morris_game()), "a1 b2 a4 b4")});
    table.choose("a7");
    table.submit(action::Resign{});
    table.submit(action::Undo{});
    table.choose("b2");
    CHECK(table.moves() == "a1 b2 a4 b4 a7xb2");
}

TEST_CASE("an offer of a draw waits for the other side's answer") {
    Table table(two_people());
    CHECK(table.submit(action::AnswerDraw{true}) == "no draw has been offered");
    table.submit(action::OfferDraw{});
    CHECK(table.referee.awaited() == Side::O);
    CHECK(table.choose("5") == "the offer of a draw has not been answered");
    SUBCASE("no") {
        table.submit(action::AnswerDraw{false});
        CHECK(std::get<report::DrawDeclined>(table.reports.back()).by == Side::O);
        CHECK(table.choose("5").empty());
    }
    SUBCASE("yes") {
        table.submit(action::AnswerDraw{true});
        CHECK(table.outcome() == Outcome{std::nullopt, Ending::Declared});
    }
    SUBCASE("an offer in return") {
        table.submit(action::OfferDraw{});
        CHECK(table.outcome() == Outcome{std::nullopt, Ending::Declared});
    }
}

TEST_CASE("a person can't answer their own offer to a seat, which then goes on thinking") {
    Table table(against_seat());
    table.choose("5");
    table.submit(action::OfferDraw{});
    CHECK(table.strings[Side::O].asked == Question::DrawOffer);
    CHECK(table.submit(action::AnswerDraw{true}) == "no draw has been offered");
    CHECK(table.submit(action::OfferDraw{}) == "a draw has been offered already");
    table.strings[Side::O].answer = action::AnswerDraw{false};
    CHECK(table.wait(0s).strings[Side::O].asked == Question::NextMove);
}

TEST_CASE("a spectator can pause, step and go back, but not resign") {
    Table table(new_game(Position::start(kaos_game()), {{Level{}}, {Level{}}}));
    CHECK(table.submit(action::Resign{}) == "you are only watching");
    table.submit(action::Pause{});
    table.strings[Side::X].answer = table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    CHECK(table.wait(1h).moves().empty());
    table.submit(action::StepOnce{});
    CHECK(table.wait(1h).moves() == "1");
    table.submit(action::Resume{});
    table.submit(action::Undo{});
    CHECK(table.moves() == "1");
    CHECK(table.referee.paused());
}

TEST_CASE("every ending is saved as it happens, and loads as the same ending") {
    const Scratch scratch;
    Saver saver;
    saver.keep_in(records::SaveFile(scratch / "game.pgn"));
    Table table(timed(two_people(), "1+0"), std::move(saver));
    table.wait(5s).choose("5");
    SUBCASE("resigned") {
        table.submit(action::Resign{});
    }
    SUBCASE("agreed") {
        table.submit(action::OfferDraw{});
        table.submit(action::AnswerDraw{true});
    }
    SUBCASE("lost on time") {
        table.wait(1min);
    }
    const records::Record loaded = records::load_record(scratch / "game.pgn").record;
    REQUIRE(table.outcome());
    CHECK(loaded.outcome() == table.outcome());
    CHECK(loaded.time_left == table.left());
}

TEST_CASE("leaving saves the time left, but replaces no file by a game without moves") {
    const Scratch scratch;
    Saver saver;
    records::SaveFile file(scratch.put("game.pgn", "precious"));
    file.permit(records::SaveFile::Permission::Replace);
    saver.keep_in(file);
    Table table(timed(two_people(), "1+0"), std::move(saver));
    CHECK(table.referee.adjourn(table.now += 1s));
    CHECK(records::read_file(scratch / "game.pgn") == "precious");
    table.submit(action::Resume{});
    table.choose("5");
    CHECK(table.referee.adjourn(table.now += 7s));
    CHECK(records::load_record(scratch / "game.pgn").record.time_left == records::TimeLeft{59s, 53s});
}

TEST_CASE("a seat is told of every move, of an undo and of the end") {
    Table table(against_seat());
    table.choose("5");
    table.submit(action::Undo{});
    table.submit(action::Resign{});
    const Reports& told = table.strings[Side::O].told;
    REQUIRE(told.size() == 3);
    CHECK(std::get<report::Moved>(told[0]).move.to == table.spot("5"));
    CHECK(std::holds_alternative<report::Jumped>(told[1]));
    CHECK(std::get<report::Ended>(told[2]).outcome.winner == Side::O);
}

TEST_CASE("to hurry the computer is help for a person, but not for a bot that is saved as one") {
    Table human(against_seat());
    human.choose("5");
    human.submit(action::MoveNow{});
    CHECK(human.referee.match().record().assistance == records::Assistance::MoveNow);

    PerSide<Strings> strings;
    Seats seats;
    for (const Side side : both_sides) seats[side] = std::make_unique<Puppet>(strings[side]);
    Table bot(Referee(Match(against_seat()), std::move(seats)));
    CHECK(bot.submit(action::MoveNow{}).empty());
    CHECK(!bot.referee.match().record().assistance);
}
