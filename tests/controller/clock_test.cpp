// The clock, and how the referee runs it.
#include <doctest/doctest.h>

#include "controller/harness.hpp"
#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;
using records::TimeLeft;

TEST_CASE("the side to move is charged, and gains the increment with its move") {
    Harness harness(timed(two_people(), "1+2"));
    harness.wait(10s).choose("5");
    CHECK(harness.wait(3s).left() == TimeLeft{52s, 57s});
}

TEST_CASE("a move and its capture earn one increment, and the clock runs between them") {
    Harness harness(timed({played(Position::start(morris_game()), "a1 b2 a4 b4")}, "1+2"));
    harness.choose("a7");
    harness.wait(5s).choose("b2");
    CHECK(harness.left() == TimeLeft{57s, 60s});
}

TEST_CASE("the clock starts when the last move has been shown, or would have been at normal speed") {
    Harness harness(timed(two_people(), "1+0"));
    harness.pacing.animating = true;
    harness.choose("5");
    CHECK(harness.referee.next_poll() == harness.now + 300ms);
    SUBCASE("skipped") {
        harness.wait(100ms).pacing.animating = false;
        CHECK(harness.wait(0s).wait(1s).left() == TimeLeft{60s, 59s});
    }
    SUBCASE("held") {
        CHECK(harness.wait(10'300ms).left() == TimeLeft{60s, 50s});
    }
}

TEST_CASE("watching again, an offer of a draw and a pause don't stop a person's clock") {
    Harness harness(timed(two_people(), "1+0"));
    harness.choose("5");
    harness.pacing.animating = true;
    harness.wait(1s).submit(action::OfferDraw{});
    CHECK(harness.wait(1s).submit(action::Pause{}) == "this game can't be paused");
    harness.wait(1s).submit(action::AnswerDraw{false});
    CHECK(harness.left() == TimeLeft{60s, 57s});
    CHECK(harness.submit(action::OfferDraw{}) == "on the clock, you can ask that only once in a turn");
}

TEST_CASE("a held cascade doesn't hold the computer's reply, and a suspension doesn't cost it the game") {
    Harness harness(timed(against_seat(), "1+0"));
    harness.pacing.animating = true;
    harness.choose("5");
    CHECK(harness.wait(1h).left() == TimeLeft{60s, 57'620ms});
    harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    CHECK(harness.wait(0s).moves() == "5 1");
}

TEST_CASE("a person's time is saved every second, so that a kill gives none back") {
    const Scratch scratch;
    Saver saver;
    saver.add_target(records::SaveFile(scratch / "game.pgn"));
    Harness harness(timed(two_people(), "1+0"), std::move(saver));
    harness.choose("5");
    CHECK(harness.referee.next_poll() == harness.now + 1s);
    harness.wait(1s).wait(1s).wait(999ms);
    CHECK(records::load_record(scratch / "game.pgn").record.time_left == TimeLeft{60s, 58s});
}

TEST_CASE("a fallen flag loses for good, and a move that comes too late is not played") {
    Harness harness(timed(two_people(), "1+5"));
    CHECK_FALSE(harness.wait(59'999ms).outcome());
    CHECK(harness.referee.next_poll() == harness.now + 1ms);
    harness.now += 1ms;
    CHECK(harness.choose("5") == "the game is over");
    CHECK(harness.outcome() == Outcome{Side::O, Ending::Time});
    CHECK(harness.count<report::Ended>() == 1);
    CHECK(harness.submit(action::Undo{}) == "a loss on time can't be undone");
    CHECK(harness.wait(1h).left() == TimeLeft{0s, 60s});
    CHECK_FALSE(harness.referee.next_poll());
}

TEST_CASE("undo gives no time back, and a move earns its increment only once") {
    Harness harness(timed(two_people(), "1+10"));
    harness.wait(4s).choose("5");
    harness.wait(1s).submit(action::Undo{});
    harness.wait(2s).choose("4");
    CHECK(harness.left() == TimeLeft{64s, 59s});
}

TEST_CASE("a seat is hurried at the end of its allowance, and charged until it has answered") {
    Harness harness(timed(against_seat(), "1+0"));
    harness.pacing.pause = 2s;
    harness.choose("5");
    CHECK(harness.seat[Side::O].allowance == 2380ms);
    CHECK(harness.referee.next_poll() == harness.now + 2380ms);
    CHECK_FALSE(harness.wait(2379ms).seat[Side::O].hurried);
    CHECK(harness.wait(1ms).seat[Side::O].hurried);
    harness.seat[Side::O].answer = action::Play{{.to = harness.spot("1")}};
    CHECK(harness.wait(20ms).moves() == "5 1");
    CHECK(harness.left() == TimeLeft{60s, 57'600ms});
}

TEST_CASE("a seat that never answers loses on time") {
    Harness harness(timed(against_seat(), "1+0"));
    harness.choose("5");
    CHECK(harness.wait(3s).wait(1min).outcome() == Outcome{Side::X, Ending::Time});
}

TEST_CASE("thinking for the whole allowance, and a millisecond more, lasts for 300 moves") {
    for (const char* text : {"0.05+0", "1+0", "0.02+1", "5+3"}) {
        const records::TimeControl control = records::parse_time_control(text);
        Clock clock(control, {control.base, control.base});
        clock.run(Side::X);
        Time now;
        for (int move = 0; move < 300; ++move) {
            clock.advance(now += clock.allowance(Side::X) + 1ms);
            REQUIRE(clock.left(Side::X) > 0s);
            clock.add_increment(Side::X);
        }
    }
}

TEST_CASE("a continued game waits, with its clocks and its seats stopped") {
    records::Record record = timed(against_seat(), "1+0");
    record.history.push({});
    record.time_left = {20s, 30s};
    Harness harness(record);
    CHECK(harness.wait(1h).left() == TimeLeft{20s, 30s});
    CHECK_FALSE(harness.seat[Side::O].asked);
    CHECK_FALSE(harness.referee.next_poll());
    harness.submit(action::Resume{});
    CHECK(harness.wait(1s).left() == TimeLeft{20s, 29s});

    const records::Record again = harness.referee.match().rematch();
    CHECK(again.time_control == record.time_control);
    CHECK_FALSE(again.time_left);
}

TEST_CASE("a clock reads up to the next second or tenth, and says when that changes") {
    const auto reading = [](std::chrono::milliseconds left) {
        Clock clock({}, {left, left});
        clock.run(Side::X);
        return fmt::format("{} for {}", clock.text(Side::X), (clock.text_changes().value() - Time()) / 1ms);
    };
    CHECK(reading(65min) == "1:05:00 for 1000");
    CHECK(reading(297'200ms) == "4:58 for 200");
    CHECK(reading(10'001ms) == "0:11 for 1");
    CHECK(reading(10s) == "0:10 for 100");
    CHECK(reading(9'340ms) == "0:09.4 for 40");
    CHECK(reading(1ms) == "0:00.1 for 1");
}
