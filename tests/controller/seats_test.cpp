// The real seats. Their threads are waited for, but no time passes for the referee unless a test winds it.
#include <doctest/doctest.h>

#include <thread>

#include "controller/harness.hpp"
#include "millstack/controller/players/showpiece.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Referee seated(const records::Record& record) {
    return {Match(record), seats_for(record.players, Waker())};
}

template <class Condition>
void poll_until(Harness& harness, Condition condition) {
    while (!condition()) {
        std::this_thread::yield();
        harness.wait(0s);
    }
}

bool accepts_draw(const Position& position, Side offered_to) {
    PerSide<Player> players;
    players[offered_to].level = Level{1};
    Harness harness(seated(new_game(position, players)));
    harness.submit(action::OfferDraw{});
    poll_until(harness, [&] { return !harness.referee.draw_offer(); });
    return harness.outcome() == Outcome{std::nullopt, Ending::Declared};
}

}  // namespace

TEST_CASE("the computer accepts a draw only when it doesn't stand better") {
    // X has two more pieces, whoever is to move.
    CHECK(accepts_draw(morris_at("X.X/.X./O../X....O/..O/.X./... X 3 3"), Side::O));
    CHECK_FALSE(accepts_draw(morris_at("X.X/.X./O../X....O/..O/.X./... O 3 3"), Side::X));
    CHECK(accepts_draw(Position::start(morris_game(), "standard"), Side::O));
    // X wins Kaos from the start, but not after wasting two turns.
    CHECK(accepts_draw(Position::start(kaos_game()), Side::O));
    CHECK_FALSE(accepts_draw(kaos_at("O/./O/././././O/. X", "4"), Side::O));
}

TEST_CASE("computers with no time to think still play a whole game") {
    for (const Game* game : all_games()) {
        records::Record record = timed(new_game(Position::start(*game), {{Level{6}}, {Level{6}}}), "0.005+0");
        record.seed = 1;
        Harness harness(seated(record));
        poll_until(harness, [&] { return harness.outcome().has_value(); });
        CHECK(harness.referee.match().history().outcome());
    }
}

TEST_CASE("a showpiece follows its script, again after a step back, and then the computers go on") {
    const History script = played(Position::start(kaos_game(), "4"), "9 9 1");
    Harness harness(two_people());
    harness.referee = showpiece({script, {{Level{1}}, {Level{1}}}}, Waker());
    harness.pacing.pause = 1s;
    CHECK(harness.wait(0s).wait(1s).wait(1s).moves() == "9 9");
    CHECK_FALSE(harness.referee.match().next_undone());
    harness.submit(action::Undo{});
    harness.submit(action::Resume{});
    CHECK(harness.wait(1s).wait(1s).moves() == "9 9 1");
    harness.pacing = {};
    poll_until(harness, [&] { return harness.outcome().has_value(); });
    CHECK(harness.moves().starts_with("9 9 1 "));
}

TEST_CASE("a game with a bot is kept only if a person plays it") {
    const SeatFactory bot = [](const Waker&) { return person_seat(); };
    const Player level{Level{2}};
    CHECK(should_autosave({bot, {}}, {{}, {}}));
    CHECK(should_autosave({}, {level, level}));
    CHECK_FALSE(should_autosave({bot, {}}, {{}, level}));
    CHECK_FALSE(should_autosave({bot, bot}, {{}, {}}));
}
