// The clock, and how the referee runs it.
#include <doctest/doctest.h>

#include "controller/table.hpp"
#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;
using records::TimeLeft;

TEST_CASE("the side to move is charged, and gains the increment with its move") {
    Table table(timed(two_people(), "1+2"));
    table.wait(10s).choose("5");
    CHECK(table.wait(3s).left() == TimeLeft{52s, 57s});
}

TEST_CASE("a move and its capture earn one increment, and the clock runs between them") {
    Table table(timed({played(Position::start(morris_game()), "a1 b2 a4 b4")}, "1+2"));
    table.choose("a7");
    table.wait(5s).choose("b2");
    CHECK(table.left() == TimeLeft{57s, 60s});
}

TEST_CASE("the clock starts when the last move has been shown, or would have been at normal speed") {
    Table table(timed(two_people(), "1+0"));
    table.pacing.animating = true;
    table.choose("5");
    CHECK(table.referee.next_poll() == table.now + 300ms);
    SUBCASE("skipped") {
        table.wait(100ms).pacing.animating = false;
        CHECK(table.wait(0s).wait(1s).left() == TimeLeft{60s, 59s});
    }
    SUBCASE("held") {
        CHECK(table.wait(10'300ms).left() == TimeLeft{60s, 50s});
    }
}

TEST_CASE("watching again, an offer of a draw and a pause don't stop a person's clock") {
    Table table(timed(two_people(), "1+0"));
    table.choose("5");
    table.pacing.animating = true;
    table.wait(1s).submit(action::OfferDraw{});
    CHECK(table.wait(1s).submit(action::Pause{}) == "this game can't be paused");
    table.wait(1s).submit(action::AnswerDraw{false});
    CHECK(table.left() == TimeLeft{60s, 57s});
    CHECK(table.submit(action::OfferDraw{}) == "on the clock, you can ask that only once in a turn");
}

TEST_CASE("a held cascade doesn't hold the computer's reply, and a suspension doesn't cost it the game") {
    Table table(timed(against_seat(), "1+0"));
    table.pacing.animating = true;
    table.choose("5");
    CHECK(table.wait(1h).left() == TimeLeft{60s, 57'620ms});
    table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    CHECK(table.wait(0s).moves() == "5 1");
}

TEST_CASE("a person's time is saved every second, so that a kill gives none back") {
    const Scratch scratch;
    Saver saver;
    saver.keep_in(records::SaveFile(scratch / "game.pgn"));
    Table table(timed(two_people(), "1+0"), std::move(saver));
    table.choose("5");
    CHECK(table.referee.next_poll() == table.now + 1s);
    table.wait(1s).wait(1s).wait(999ms);
    CHECK(records::load_record(scratch / "game.pgn").record.time_left == TimeLeft{60s, 58s});
}

TEST_CASE("a fallen flag loses for good, and a move that comes too late is not played") {
    Table table(timed(two_people(), "1+5"));
    CHECK_FALSE(table.wait(59'999ms).outcome());
    CHECK(table.referee.next_poll() == table.now + 1ms);
    table.now += 1ms;
    CHECK(table.choose("5") == "the game is over");
    CHECK(table.outcome() == Outcome{Side::O, Ending::Time});
    CHECK(table.count<report::Ended>() == 1);
    CHECK(table.submit(action::Undo{}) == "a loss on time can't be undone");
    CHECK(table.wait(1h).left() == TimeLeft{0s, 60s});
    CHECK_FALSE(table.referee.next_poll());
}

TEST_CASE("undo gives no time back, and a move earns its increment only once") {
    Table table(timed(two_people(), "1+10"));
    table.wait(4s).choose("5");
    table.wait(1s).submit(action::Undo{});
    table.wait(2s).choose("4");
    CHECK(table.left() == TimeLeft{64s, 59s});
}

TEST_CASE("a seat is hurried at the end of its allowance, and charged until it has answered") {
    Table table(timed(against_seat(), "1+0"));
    table.pacing.pause = 2s;
    table.choose("5");
    CHECK(table.strings[Side::O].allowance == 2380ms);
    CHECK(table.referee.next_poll() == table.now + 2380ms);
    CHECK_FALSE(table.wait(2379ms).strings[Side::O].hurried);
    CHECK(table.wait(1ms).strings[Side::O].hurried);
    table.strings[Side::O].answer = action::Play{{.to = table.spot("1")}};
    CHECK(table.wait(20ms).moves() == "5 1");
    CHECK(table.left() == TimeLeft{60s, 57'600ms});
}

TEST_CASE("a seat that never answers loses on time") {
    Table table(timed(against_seat(), "1+0"));
    table.choose("5");
    CHECK(table.wait(3s).wait(1min).outcome() == Outcome{Side::X, Ending::Time});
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
    Table table(record);
    CHECK(table.wait(1h).left() == TimeLeft{20s, 30s});
    CHECK_FALSE(table.strings[Side::O].asked);
    CHECK_FALSE(table.referee.next_poll());
    table.submit(action::Resume{});
    CHECK(table.wait(1s).left() == TimeLeft{20s, 29s});

    const records::Record again = table.referee.match().rematch();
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
