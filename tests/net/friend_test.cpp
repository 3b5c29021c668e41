// How two referees keep in step.
#include <doctest/doctest.h>

#include "net/friends.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

TEST_CASE("each side moves only in its turn, and sees the other's move") {
    Friends pair;
    CHECK(pair.guest->choose("5") == "it is X's turn");
    pair.play("5 5 5 5");
    CHECK(pair.host->moves() == "5 5 5 5");
    CHECK(pair.guest.text() == pair.host.text());
    CHECK(pair.guest->count<report::Moved>() == 4);
}

TEST_CASE("without a clock, a friend's move waits until the last has been shown") {
    Friends pair;
    pair.host->pacing.animating = true;
    pair.play("5 1");
    pair.wait(1h);
    CHECK(pair.host->moves() == "5");
    pair.host->pacing.animating = false;
    pair.wait(0s);
    CHECK(pair.host->moves() == "5 1");
}

TEST_CASE("a cut stops both clocks and the game, and a move that it swallowed is sent again") {
    Friends pair(timed(two_people(), "1"));
    pair.play("5");
    pair.wait(5s);
    pair.guest->choose("1");
    pair.cut();
    CHECK(pair.host.link().trouble == "the connection was cut");
    CHECK(pair.host->submit(action::OfferDraw{}) == "the link is down");
    pair.wait(10min);
    pair.connect();
    pair.settle();
    CHECK(pair.host->moves() == "5 1");
    CHECK(pair.host->left() == records::TimeLeft(60s, 55s));
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("a friend's flag doesn't fall while nothing is heard of them") {
    Friends pair(timed(two_people(), "1"));
    pair.guest->wait(2min);
    CHECK_FALSE(pair.guest->outcome());
    CHECK_FALSE(pair.guest->referee.next_poll());
    pair.wait(61s);
    CHECK(pair.guest->outcome() == Outcome{Side::O, Ending::Time});
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("undo is a request, which takes back the asker's last move") {
    Friends pair;
    CHECK(pair.guest->submit(action::Undo{}) == "there is nothing to undo");
    pair.play("5 1 2");
    for (const bool agreed : {false, true}) {
        CHECK(pair.guest->submit(action::Undo{}).empty());
        CHECK(pair.guest->choose("3") == "the request to undo has not been answered");
        pair.settle();
        CHECK(pair.host->referee.undo_request() == Side::O);
        pair.host->submit(action::AnswerUndo{agreed});
        pair.wait(0s);
        CHECK(pair.guest->moves() == (agreed ? "5" : "5 1 2"));
        CHECK(std::get<report::UndoAnswered>(pair.guest->reports.back()).accepted == agreed);
    }
    CHECK(pair.guest->submit(action::Redo{}) == "there is nothing to redo");
    CHECK(pair.host.text() == pair.guest.text());
}

TEST_CASE("a draw may be offered out of turn, and a resignation that crosses a move stands") {
    Friends pair;
    pair.guest->submit(action::OfferDraw{});
    pair.settle();
    CHECK(pair.host->submit(action::AnswerDraw{false}).empty());
    pair.settle();
    CHECK(pair.guest->count<report::DrawDeclined>() == 1);

    pair.host->choose("5");
    pair.guest->submit(action::Resign{});
    CHECK_FALSE(pair.guest->referee.reports_delivered());
    pair.settle();
    CHECK(pair.host->outcome() == Outcome{Side::X, Ending::Resignation});
    CHECK(pair.guest.text() == pair.host.text());
    CHECK(pair.guest->referee.reports_delivered());
}

TEST_CASE("a move that is sent again crosses a resignation that came with the record") {
    Friends pair;
    pair.play("5");
    pair.guest->choose("1");
    pair.cut();
    pair.connect();
    pair.host->submit(action::Resign{});
    for (const std::string& line : std::exchange(pair.host.end.sent, {}))
        pair.guest.end.arrived.push_back({net::TransportEvent::Kind::Line, line});
    pair.guest->wait(0s);
    pair.settle();
    CHECK(pair.host.end.fault.empty());
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("a rematch needs both, and swaps the sides") {
    Friends pair;
    pair.host->submit(action::Resign{});
    pair.host->submit(action::OfferRematch{});
    pair.wait(0s);
    CHECK_FALSE(pair.host->count<report::RematchBegins>());
    pair.guest->submit(action::OfferRematch{});
    for (Machine* machine : {&pair.host, &pair.guest}) {
        pair.wait(0s);
        REQUIRE(machine->harness->count<report::RematchBegins>() == 1);
        machine->factories = swapped(machine->factories);
        machine->seat(machine->harness->referee.match().rematch());
    }
    pair.settle();
    CHECK(pair.guest->choose("7").empty());
    pair.settle();
    CHECK(pair.host->moves() == "7");
}

TEST_CASE("nonsense, an illegal move or another game ends the connection, and changes nothing") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"\x1b[2Jhello", "a line that makes no sense: \"?[2Jhello\""},
        {"move 5 1 -1 0", "a line that makes no sense: \"move 5 1 -1 0\""},
        {"move a1 1 0 0", "\"move a1 1 0 0\", but that move is not legal"},
        {"accept 1 0 0", "\"accept 1 0 0\", but no draw has been offered"},
        {"move 5 9 0 0", "an answer to something that never happened"},
        {"ready 0 0", "\"ready\" out of turn"}};
    for (const auto& [line, fault] : faults) {
        Friends pair;
        pair.play("5 1");
        const std::string before = pair.guest.text();
        pair.guest.hear(line);
        CHECK(pair.guest.end.fault == fault);
        CHECK(pair.guest.link().is_closed());
        CHECK(pair.guest.text() == before);
    }

    Friends pair;
    pair.play("5 1");
    pair.host.hear("move 3 1 0 0");
    CHECK(pair.host.end.fault == "\"move 3 1 0 0\", but that move is not legal");

    pair.cut();
    records::Record rewritten = records::play_on(two_people(), "5 2").record;
    rewritten.seed = 1;
    pair.host.start(rewritten, true, Side::O);
    pair.connect();
    pair.settle();
    CHECK(pair.guest.end.fault == "another game than the one that was being played");
    CHECK(pair.guest->moves() == "5 1");
}

TEST_CASE("whatever crosses, is cut or is restarted, the two records end the same") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const records::Record start{
            History(Position::start(seed % 3 == 0 ? morris_game() : kaos_game()), true)};
        Friends pair(seed % 2 == 0 ? timed(start, "0.3+1") : start);
        while (!pair.both_know_the_result()) {
            const bool hosts = random.below(2) == 0;
            Machine& machine = hosts ? pair.host : pair.guest;
            const int choice = random.below(100);
            const auto act = [&] {
                machine.act(random.below(400));
                machine.wait(std::chrono::milliseconds(random.below(300)));
            };
            if (choice < 2) {
                pair.cut();
                act();
                if (choice == 0) pair.restart(machine, machine.text());
                pair.connect();
            }
            choice < 60 ? void(Friends::pass_one(machine, hosts ? pair.guest : pair.host)) : act();
            REQUIRE(pair.host.end.fault + pair.guest.end.fault == "");
        }
        CHECK(pair.host.text() == pair.guest.text());
    }
}
