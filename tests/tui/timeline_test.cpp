// Looking back through a game: in play, on the clock, against a friend and on the study board.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "tui/board/timeline.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// Square 5 topples at O's second move. Square 1 is about to.
const records::Record one_topple{played(Position::start(kaos_game()), "5 5 5 5 1 1 1")};
const records::Record one_mill{played(Position::start(morris_game()), "a1 g1 a4 g4 a7xg1 d1")};

/// Like a friend, it allows no assistance. It plays the first legal move whenever the referee lets it.
class StrictSeat final : public controller::Seat {
public:
    bool is_casual() const override { return false; }
    void poll(controller::Referee& referee, Side side) override {
        if (referee.awaited() == side && referee.request_to_move())
            referee.act(side, controller::action::Play{referee.match().position().moves().front()});
    }
};

}  // namespace

TEST_CASE("the timeline's stops are the same in both directions, and a longer stride skips some") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 5, 40);
        const Timeline timeline(game);
        std::vector<std::size_t> counts;
        for (const auto stride :
             {Timeline::Stride::Piece, Timeline::Stride::Topple, Timeline::Stride::Move}) {
            counts.push_back(0);
            for (Stop stop; stop != timeline.end(); ++counts.back()) {
                const Stop next = timeline.after(stop, stride);
                REQUIRE(next > stop);
                CHECK(timeline.before(next, stride) == stop);
                stop = next;
            }
        }
        CHECK(counts[2] == game.length());
        CHECK(counts[0] - counts[2] == 4 * (counts[1] - counts[2]));
    }
}

TEST_CASE("a step past the end of a cascade stays on the timeline, which leads back into earlier moves") {
    Driver driver;
    driver.start(one_topple).type("1").wait(1s);
    for (int press = 0; press < 10; ++press) driver.press(Key::Right).wait(1s);
    CHECK(driver.shows("PAUSED"));
    CHECK(driver.shows("The latest move: O played 1."));
    CHECK_FALSE(driver.app->next_tick());

    CHECK(driver.press(Key::Left).wait(1s).shows("X goes left, off the board and home."));
    for (int press = 0; press < 4; ++press) driver.press(Key::Left);
    CHECK(driver.wait(1s).shows("Move 4: X played 1."));
    CHECK(driver.shows("LOOKING BACK"));
    for (int press = 0; press < 4; ++press) driver.press(Key::Left);
    CHECK(driver.wait(1s).shows("X goes left, from 5 to 4."));
    CHECK(driver.press(Key::Home).press(Key::Left).shows("This is where the game began."));
    CHECK(driver.press(Key::Enter).shows("X to move."));
    CHECK(cells_in(driver.frame(), Role::PastFrame).empty());
}

TEST_CASE("no key that is pressed while looking back changes the game") {
    for (const records::Record& record : {one_topple, one_mill}) {
        Driver driver;
        driver.start(record).type("[[");
        const std::string looking = driver.screen();
        CHECK(looking.find("LOOKING BACK") != std::string::npos);
        CHECK_FALSE(cells_in(driver.frame(), Role::PastFrame).empty());
        CHECK(driver.type("5").shows("You are only looking."));
        CHECK(driver.type("d2urimnp").screen() == looking);
        driver.press(Key::Enter).press(Key::Enter);
        CHECK_FALSE(driver.shows("LOOKING BACK"));
        CHECK(driver.shows(
            fmt::format("last move: {}", &record.history.game() == &kaos_game() ? "X 1" : "O d1")));
    }
}

TEST_CASE("every window says that one is looking, and how to return") {
    for (const Size window : windows) {
        for (const records::Record& record : {one_topple, one_mill}) {
            Driver driver("normal", window);
            CHECK(driver.start(record).type("[").wait(1min).shows("LOOKING BACK"));
            CHECK(driver.shows("enter return"));
            CHECK(driver.shows("played"));
        }
    }
}

TEST_CASE("Morris steps by moves, and a click on the list or the slider goes there") {
    Driver driver;
    driver.start(one_mill).type("[").wait(1min);
    CHECK(driver.shows("Move 3: X played a7xg1. It closed a mill."));
    CHECK(driver.press(Key::Left).wait(1min).shows("Move 2: O played g4."));
    CHECK(driver.press(Key::Right).wait(500ms).shows("X closes a mill!"));
    CHECK(driver.click_on("a4").shows("Move 2: X played a4."));
    CHECK(driver.click_on("═").shows("This is where the game began."));
    CHECK(driver.press(Key::Escape).click_on("g4").shows("Move 2: O played g4."));
}

TEST_CASE("Space plays on from an earlier move, and runs into the game") {
    Driver driver;
    driver.start(one_topple).type("[[[[ ");
    REQUIRE(driver.comes_to_show("A topple!"));
    CHECK(driver.shows("LOOKING BACK"));
    CHECK(driver.comes_to_show("O to move."));
    CHECK(driver.shows("last move: X 1"));
}

TEST_CASE("w shows the last cascade again, and stays there if the game has gone on since") {
    Driver driver("off");
    driver.start(one_topple);
    CHECK(driver.type("w").wait(400ms).shows("A topple!"));
    CHECK(driver.wait(60s).shows("Move 2: O played 5. It toppled 1 stack."));
    CHECK(driver.press(Key::Enter).wait(1s).type("1w").wait(400ms).shows("LOOKING BACK"));
    CHECK(driver.wait(60s).shows("X to move."));
}

TEST_CASE("on the clock, time runs on while one looks back, and the flag ends the look") {
    Driver driver;
    records::Record timed = one_mill;
    timed.time_control = records::TimeControl{1min, 0s};
    driver.start(timed).type("[[");
    CHECK(driver.wait(20s).shows("0:40"));
    CHECK(driver.shows("LOOKING BACK"));
    CHECK(driver.wait(41s).shows("O wins"));
}

TEST_CASE("the clock starts as soon as a cascade's end has been seen") {
    Driver driver;
    records::Record timed = one_topple;
    timed.time_control = records::TimeControl{1min, 0s};
    driver.start(timed).press(Key::Enter).type("1").press(Key::End).type("[");
    CHECK(driver.wait(2s).shows("► 0:58"));
}

TEST_CASE("[ goes back into the cascade that has just been played") {
    Driver driver;
    CHECK(
        driver.start(one_topple).type("1").wait(1min).type("[").wait(1s).shows("X goes left, off the board"));
}

TEST_CASE("a change of speed neither slows the speed off nor lets a replay run past its move") {
    Driver off("off");
    CHECK(off.start(one_topple).type("[+").context.settings.speed() == Speed::Off);
    for (auto delay = 0ms; delay < 2600ms; delay += 200ms) {
        Driver driver;
        driver.start(one_topple).type("w").wait(delay).type("-").wait(1min).wait(1min);
        CHECK(driver.shows("Move 2: O played 5."));
    }
}

TEST_CASE("looking back ends the confetti") {
    Driver driver;
    driver.start({played(Position::start(kaos_game(), "4"), "1 2 3 4 5 6")}).type("7").wait(1s).wait(1s);
    REQUIRE(driver.shows("■"));
    CHECK_FALSE(driver.type("[").wait(1s).shows("■"));
}

TEST_CASE("a friend's move arrives while one looks back, and is announced without moving the board") {
    Driver driver;
    controller::Seats seats;
    seats[Side::X] = controller::person_seat();
    seats[Side::O] = std::make_unique<StrictSeat>();
    driver.start(
        make_game(driver.context, controller::Referee(controller::Match(one_mill), std::move(seats))));
    driver.type("b2").type("[[").wait(10ms);
    const std::string status = "Move 3: X played a7xg1.";
    REQUIRE(driver.shows(status));
    CHECK(driver.wait(5s).shows("O has moved: press Enter"));
    CHECK(driver.shows(status));
    CHECK(driver.press(Key::Tab).shows("can be studied once it is over"));
    CHECK(driver.press(Key::End).shows("The latest move: O played"));
}

TEST_CASE("a spectator's Left looks back instead of undoing") {
    Driver driver;
    records::Record computers = one_mill;
    computers.players = {{Level{1}}, {Level{1}}};
    driver.start(make_game(driver.context, controller::Match(computers), {})).type(" ").wait(1min);
    const auto last_move = [&] { return driver.screen().substr(driver.screen().find("last move"), 18); };
    const std::string before = last_move();
    CHECK(driver.press(Key::Left).press(Key::Left).shows("LOOKING BACK"));
    driver.press(Key::Enter);
    CHECK(last_move() == before);
}

TEST_CASE("Tab opens the study board at the move that one is looking at") {
    Driver driver;
    driver.context.settings.set(setting::engine(), "off");
    CHECK(driver.start(one_mill).type("[[").press(Key::Tab).shows("2. O g4. X to move."));
}

TEST_CASE("the study board, where w has another meaning, doesn't offer it for the last cascade") {
    Driver driver;
    driver.context.settings.set(setting::engine(), "off");
    driver.start(make_study(driver.context, one_topple, {.at_ply = 4})).press(Key::Tab);
    REQUIRE(driver.shows("Place a piece."));
    CHECK_FALSE(driver.shows("w shows"));
}

TEST_CASE("on the study board, Left goes back into a cascade, and on to the move before") {
    Driver driver;
    driver.context.settings.set(setting::engine(), "off");
    driver.start(make_study(driver.context, one_topple, {.at_ply = 4}));
    CHECK(driver.press(Key::Left).wait(1s).shows("X goes left, from 5 to 4."));
    CHECK(driver.press(Key::Right).wait(1s).shows("2. O 5. X to move."));
    CHECK_FALSE(driver.press(Key::Left).type("9").press(Key::Delete).shows("will go"));
    for (int press = 0; press < 4; ++press) driver.press(Key::Left);
    CHECK(driver.shows("2. X 5. O to move."));
    CHECK(driver.press(Key::Left).shows("1. O 5. X to move."));
}
