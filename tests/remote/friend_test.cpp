// Two referees, with the lines between them in the test's hands.
#include <doctest/doctest.h>

#include "controller/table.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "remote/fake_link.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

using Arrival = remote::LinkEvent;

struct Machine {
    LinkEnd end;
    Guests guests;
    std::optional<Table> table;

    void start(const records::Record& record, bool hosts, Side friends_side) {
        table.reset();
        end = {};
        guests = friend_at(end, hosts, friends_side);
        seat(record);
    }
    void seat(const records::Record& record) {
        table.emplace(Referee(Match(record), seats_with(guests, record.players, [] {})));
    }

    Table* operator->() { return &*table; }
    FriendSeat& other() const { return *table->referee.friend_seat(); }
    const records::Record& record() const { return table->referee.match().record(); }
    std::string text() const { return records::record_text(record()); }

    void hear(std::string line) {
        end.arrived.push_back({Arrival::Kind::Line, std::move(line)});
        table->wait(0s);
    }
};

/// The host is X.
struct Friends {
    Machine host;
    Machine guest;

    explicit Friends(records::Record record = two_people()) {
        record.seed = 1;
        host.start(record, true, Side::O);
        guest.start(record, false, Side::X);
        connect();
        settle();
    }

    void tell_both(Arrival::Kind kind) {
        for (Machine* machine : {&host, &guest}) {
            machine->end.sent.clear();
            machine->end.arrived.push_back({kind, "the connection was cut"});
            machine->table->wait(0s);
        }
    }
    void connect() { tell_both(Arrival::Kind::Up); }
    void cut() { tell_both(Arrival::Kind::Down); }

    static bool pass_one(Machine& from, Machine& to) {
        if (from.end.sent.empty()) return false;
        const std::string line = from.end.sent.front();
        from.end.sent.pop_front();
        to.hear(line);
        return true;
    }
    void settle() {
        while (pass_one(host, guest) || pass_one(guest, host)) continue;
    }
    void wait(std::chrono::milliseconds time) {
        host->wait(time);
        guest->wait(time);
        settle();
    }
    void play(std::string_view squares) {
        for (const std::string_view square : words_of(squares)) {
            REQUIRE((host->referee.person_to_move() ? host : guest)->choose(square).empty());
            settle();
        }
    }
};

void act_at_random(Machine& machine, Random& random) {
    const Match& match = machine->referee.match();
    const int choice = random.below(400);
    if (choice < 1) {
        machine->submit(action::Resign{});
    } else if (choice < 10) {
        machine->submit(action::OfferDraw{});
    } else if (choice < 60) {
        machine->submit(action::AnswerDraw{choice < 13});
    } else if (choice < 80) {
        machine->submit(action::Undo{});
    } else if (choice < 130) {
        machine.other().answer_undo(choice % 2 == 0);
    } else if (choice < 150) {
        machine->pacing.animating = choice % 4 == 0;
    } else if (machine->referee.person_to_move()) {
        machine->submit(action::Choose{random.pick(match.turn().options())});
    }
    machine->wait(std::chrono::milliseconds(random.below(300)));
}

}  // namespace

TEST_CASE("each side moves only in its turn, and sees the other's move") {
    Friends pair;
    CHECK(pair.guest->choose("5") == "it is X's turn");
    pair.play("5 5 5 5");
    CHECK(pair.host->moves() == "5 5 5 5");
    CHECK(pair.guest.text() == pair.host.text());
    CHECK(pair.guest->count<report::Moved>() == 4);
}

TEST_CASE("a friend's move waits until the last has been shown, and nobody is charged for that") {
    Friends pair(timed(two_people(), "1+2"));
    pair.host->pacing.animating = true;
    pair.play("5");
    pair.wait(3s);
    pair.guest->choose("1");
    pair.wait(10s);
    CHECK(pair.host->moves() == "5");
    pair.host->pacing.animating = false;
    pair.wait(0s);
    pair.wait(1s);
    CHECK(pair.host->moves() == "5 1");
    CHECK(pair.host->left() == records::TimeLeft(61s, 59s));
    CHECK(pair.guest->left() == pair.host->left());
}

TEST_CASE("a cut stops both clocks and the game, and a move that it swallowed is sent again") {
    Friends pair(timed(two_people(), "1"));
    pair.play("5");
    pair.wait(5s);
    pair.guest->choose("1");
    pair.cut();
    CHECK(pair.host.other().state().trouble == "the connection was cut");
    CHECK(pair.host->submit(action::OfferDraw{}) == "the link is down");
    pair.wait(10min);
    pair.connect();
    pair.settle();
    CHECK(pair.host->moves() == "5 1");
    CHECK(pair.host->left() == records::TimeLeft(60s, 55s));
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("only a player's own machine says that their flag has fallen") {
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
        CHECK(pair.host.other().state().undo_asked_by == Side::O);
        pair.host.other().answer_undo(agreed);
        pair.wait(0s);
        CHECK(pair.guest->moves() == (agreed ? "5" : "5 1 2"));
        CHECK(pair.guest.other().take_news() ==
              (agreed ? "Player X lets you take the move back." : "Player X declines the undo."));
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
    CHECK_FALSE(pair.guest.other().state().informed);
    pair.settle();
    CHECK(pair.host->outcome() == Outcome{Side::X, Ending::Resignation});
    CHECK(pair.guest.text() == pair.host.text());
    CHECK(pair.guest.other().state().informed);
}

TEST_CASE("a move that is sent again crosses a resignation that came with the record") {
    Friends pair;
    pair.play("5");
    pair.guest->choose("1");
    pair.cut();
    pair.connect();
    pair.host->submit(action::Resign{});
    for (const std::string& line : std::exchange(pair.host.end.sent, {}))
        pair.guest.end.arrived.push_back({Arrival::Kind::Line, line});
    pair.guest->wait(0s);
    pair.settle();
    CHECK(pair.host.end.fault.empty());
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("a pause here is no fault of the friend's") {
    Friends pair;
    pair.play("5");
    pair.host->submit(action::Pause{});
    pair.guest->choose("1");
    pair.settle();
    CHECK(pair.host->moves() == "5 1");
}

TEST_CASE("a rematch needs both, and swaps the sides") {
    Friends pair;
    pair.host->submit(action::Resign{});
    pair.host.other().ask_for_rematch();
    pair.wait(0s);
    CHECK_FALSE(pair.host.other().state().rematch_begins);
    pair.guest.other().ask_for_rematch();
    for (Machine* machine : {&pair.host, &pair.guest}) {
        pair.wait(0s);
        REQUIRE(machine->other().state().rematch_begins);
        machine->guests = swapped(machine->guests);
        machine->seat(machine->table->referee.match().rematch());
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
        {"ready", "\"ready\" out of turn"}};
    for (const auto& [line, fault] : faults) {
        Friends pair;
        pair.play("5 1");
        const std::string before = pair.guest.text();
        pair.guest.hear(line);
        CHECK(pair.guest.end.fault == fault);
        CHECK(pair.guest.other().state().given_up);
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
        while (!pair.host->outcome() || !pair.guest->outcome() || !pair.guest.other().state().informed ||
               !pair.host.other().state().informed) {
            const bool hosts = random.below(2) == 0;
            Machine& machine = hosts ? pair.host : pair.guest;
            const int choice = random.below(100);
            if (choice < 2) {
                pair.cut();
                act_at_random(machine, random);
                if (choice == 0)
                    machine.start(records::read_record(machine.text()), hosts, hosts ? Side::O : Side::X);
                pair.connect();
            }
            choice < 60 ? void(Friends::pass_one(machine, hosts ? pair.guest : pair.host))
                        : act_at_random(machine, random);
            REQUIRE(pair.host.end.fault + pair.guest.end.fault == "");
        }
        CHECK(pair.host.text() == pair.guest.text());
    }
}
