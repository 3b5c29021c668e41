// Turns, resignations and draws.
#include <doctest/doctest.h>

#include "controller/harness.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

TEST_CASE("a seat is asked on its turn, and a person may not move for it") {
    Harness harness(against_seat());
    CHECK_FALSE(harness.seat[Side::O].asked);
    CHECK(harness.choose("5").empty());
    CHECK(harness.seat[Side::O].asked == Question::NextMove);
    CHECK(harness.choose("4") == "it is O's turn");
    harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    CHECK(harness.wait(0s).moves() == "5 1");
    CHECK(harness.count<report::Moved>() == 2);
    CHECK_FALSE(harness.referee.next_poll());
}

TEST_CASE("a seat thinks during an animation, but its move waits for the view and its pause") {
    Harness harness(against_seat());
    harness.pacing = {.animating = true, .pause = 300ms};
    harness.choose("5");
    REQUIRE(harness.seat[Side::O].asked);
    harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    CHECK(harness.wait(1h).moves() == "5");
    CHECK_FALSE(harness.referee.next_poll());
    harness.pacing.animating = false;
    CHECK(harness.wait(0s).referee.next_poll() == harness.now + 300ms);
    CHECK(harness.wait(299ms).moves() == "5");
    CHECK(harness.wait(1ms).moves() == "5 1");
}

TEST_CASE("undo withdraws the question, so a stale answer is never played") {
    Harness harness(against_seat());
    harness.pacing.animating = true;
    harness.choose("5");
    harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    harness.wait(0s).submit(action::Undo{});
    harness.pacing.animating = false;
    harness.choose("9");
    CHECK(harness.wait(1s).moves() == "9");
}

TEST_CASE("a seat that fails or cheats pauses the game, and is asked again on request") {
    Harness harness(against_seat(morris_game()));
    harness.choose("a1");
    SUBCASE("fails") {
        harness.seat[Side::O].fails = true;
        CHECK_THROWS_WITH(harness.wait(0s), "out of memory");
    }
    SUBCASE("cheats") {
        harness.seat[Side::O].answer = action::Play{{.to = harness.spot("a1")}};
        CHECK_THROWS_WITH(harness.wait(0s), "O's answer was refused: that move is not legal");
    }
    CHECK(harness.referee.paused());
    CHECK_FALSE(harness.wait(1s).seat[Side::O].asked);
    harness.submit(action::Resume{});
    CHECK(harness.seat[Side::O].asked);
    CHECK(harness.moves() == "a1");
}

TEST_CASE("the side to move resigns, and undo takes back only that") {
    Harness harness(two_people());
    harness.choose("5");
    harness.submit(action::Resign{});
    CHECK(harness.outcome() == Outcome{Side::X, Ending::Resignation});
    CHECK(harness.count<report::Ended>() == 1);
    CHECK(harness.submit(action::Resign{}) == "the game is over");
    harness.submit(action::Undo{});
    CHECK_FALSE(harness.outcome());
    CHECK(harness.moves() == "5");
}

TEST_CASE("the only person resigns for themselves, even on the seat's turn") {
    Harness harness(against_seat());
    harness.choose("5");
    harness.submit(action::Resign{});
    CHECK(harness.outcome() == Outcome{Side::O, Ending::Resignation});
    CHECK_FALSE(harness.seat[Side::O].asked);
    harness.submit(action::Undo{});
    CHECK(harness.moves() == "5");
    harness.seat[Side::O].answer = action::Resign{};
    CHECK(harness.wait(0s).outcome() == Outcome{Side::X, Ending::Resignation});
}

TEST_CASE("a capture that was due is due again when a resignation is undone") {
    Harness harness(records::Record{played(Position::start(morris_game()), "a1 b2 a4 b4")});
    harness.choose("a7");
    harness.submit(action::Resign{});
    harness.submit(action::Undo{});
    harness.choose("b2");
    CHECK(harness.moves() == "a1 b2 a4 b4 a7xb2");
}

TEST_CASE("an offer of a draw waits for the other side's answer") {
    Harness harness(two_people());
    CHECK(harness.submit(action::AnswerDraw{true}) == "no draw has been offered");
    harness.submit(action::OfferDraw{});
    CHECK(harness.referee.awaited() == Side::O);
    CHECK(harness.choose("5") == "the offer of a draw has not been answered");
    SUBCASE("no") {
        harness.submit(action::AnswerDraw{false});
        CHECK(std::get<report::DrawDeclined>(harness.reports.back()).by == Side::O);
        CHECK(harness.choose("5").empty());
    }
    SUBCASE("yes") {
        harness.submit(action::AnswerDraw{true});
        CHECK(harness.outcome() == Outcome{std::nullopt, Ending::Declared});
    }
    SUBCASE("an offer in return") {
        harness.submit(action::OfferDraw{});
        CHECK(harness.outcome() == Outcome{std::nullopt, Ending::Declared});
    }
}

TEST_CASE("a person can't answer their own offer to a seat, which then goes on thinking") {
    Harness harness(against_seat());
    harness.choose("5");
    harness.submit(action::OfferDraw{});
    CHECK(harness.seat[Side::O].asked == Question::DrawOffer);
    CHECK(harness.submit(action::AnswerDraw{true}) == "no draw has been offered");
    CHECK(harness.submit(action::OfferDraw{}) == "a draw has been offered already");
    harness.seat[Side::O].answer = action::AnswerDraw{false};
    CHECK(harness.wait(0s).seat[Side::O].asked == Question::NextMove);
}

TEST_CASE("a spectator can pause, step and go back, but not resign") {
    Harness harness(new_game(Position::start(kaos_game()), {{Level{}}, {Level{}}}));
    CHECK(harness.submit(action::Resign{}) == "you are only watching");
    harness.submit(action::Pause{});
    harness.seat[Side::X].answer = harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    CHECK(harness.wait(1h).moves().empty());
    harness.submit(action::StepOnce{});
    CHECK(harness.wait(1h).moves() == "1");
    harness.submit(action::Resume{});
    harness.submit(action::Undo{});
    CHECK(harness.moves() == "1");
    CHECK(harness.referee.paused());
}

TEST_CASE("every ending is saved as it happens, and loads as the same ending") {
    const Scratch scratch;
    Saver saver;
    saver.add_target(records::SaveFile(scratch / "game.pgn"));
    Harness harness(timed(two_people(), "1+0"), std::move(saver));
    harness.wait(5s).choose("5");
    SUBCASE("resigned") {
        harness.submit(action::Resign{});
    }
    SUBCASE("agreed") {
        harness.submit(action::OfferDraw{});
        harness.submit(action::AnswerDraw{true});
    }
    SUBCASE("lost on time") {
        harness.wait(1min);
    }
    const records::Record loaded = records::load_record(scratch / "game.pgn").record;
    REQUIRE(harness.outcome());
    CHECK(loaded.outcome() == harness.outcome());
    CHECK(loaded.time_left == harness.left());
}

TEST_CASE("leaving saves the time left, but replaces no file by a game without moves") {
    const Scratch scratch;
    Saver saver;
    records::SaveFile file(scratch.put("game.pgn", "precious"));
    file.permit(records::SaveFile::Permission::Replace);
    saver.add_target(file);
    Harness harness(timed(two_people(), "1+0"), std::move(saver));
    CHECK(harness.referee.adjourn(harness.now += 1s));
    CHECK(records::read_file(scratch / "game.pgn") == "precious");
    harness.submit(action::Resume{});
    harness.choose("5");
    CHECK(harness.referee.adjourn(harness.now += 7s));
    CHECK(records::load_record(scratch / "game.pgn").record.time_left == records::TimeLeft{59s, 53s});
}

TEST_CASE("a seat is told of every move, of an undo and of the end") {
    Harness harness(against_seat());
    harness.choose("5");
    harness.submit(action::Undo{});
    harness.submit(action::Resign{});
    const Reports& told = harness.seat[Side::O].told;
    REQUIRE(told.size() == 3);
    CHECK(std::get<report::Moved>(told[0]).move.to == harness.spot("5"));
    CHECK(std::holds_alternative<report::Jumped>(told[1]));
    CHECK(std::get<report::Ended>(told[2]).outcome.winner == Side::O);
}

TEST_CASE("to hurry the computer is help for a person, but not for a bot that is saved as one") {
    Harness human(against_seat());
    human.choose("5");
    human.submit(action::MoveNow{});
    CHECK(human.referee.match().record().assistance == records::Assistance::MoveNow);

    PerSide<FakeSeatState> seat;
    Seats seats;
    for (const Side side : both_sides) seats[side] = std::make_unique<FakeSeat>(seat[side]);
    Harness bot(Referee(Match(against_seat()), std::move(seats)));
    CHECK(bot.submit(action::MoveNow{}).empty());
    CHECK(!bot.referee.match().record().assistance);
}
