// Two referees, with the lines between them in the hands of a test or a fuzzer.
#pragma once

#include <deque>

#include "controller/harness.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"
#include "net/remote_seat.hpp"

namespace millstack::test {

/// One end of a link, which the test works.
struct LinkEnd {
    std::deque<net::TransportEvent> arrived;
    std::deque<std::string> sent;
    std::string fault;
    net::TransportTime now{};
};

class FakeTransport final : public net::Transport {
public:
    explicit FakeTransport(LinkEnd& end) : end_(end) {}

    std::optional<net::TransportEvent> take() override {
        if (end_.arrived.empty()) return std::nullopt;
        const net::TransportEvent event = end_.arrived.front();
        end_.arrived.pop_front();
        return event;
    }
    net::TransportTime now() override { return end_.now; }
    bool has_dropped() const override {
        return std::ranges::any_of(end_.arrived, &net::TransportEvent::ends_connection);
    }
    void send(std::string lines) override {
        if (has_dropped()) return;
        lines.pop_back();
        for (const std::string_view line : split(lines, '\n')) end_.sent.emplace_back(line);
    }
    void dismiss(std::string fault) override { end_.fault = std::move(fault); }

private:
    LinkEnd& end_;
};

/// One player's program.
struct Machine {
    LinkEnd end;
    controller::SeatFactories factories;
    std::optional<Harness> harness;

    void start(const records::Record& record, bool hosts, Side friends_side) {
        harness.reset();
        end = {};
        factories = net::remote_seat_factories(
            std::make_shared<net::Channel>(std::make_unique<FakeTransport>(end), net::ReconnectInfo{hosts}),
            friends_side);
        seat(record);
    }
    void seat(const records::Record& record) {
        harness.emplace(controller::Referee(controller::Match(record),
                                            controller::seats_for(record.players, Waker(), factories)));
    }

    Harness* operator->() { return &*harness; }
    const controller::LinkState& link() const { return harness->referee.link().value(); }
    const records::Record& record() const { return harness->referee.match().record(); }
    std::string text() const { return records::record_text(record()); }

    void wait(std::chrono::milliseconds time) {
        end.now += time;
        harness->wait(time);
    }
    void notice(net::TransportEvent::Kind kind, std::string text) {
        end.arrived.push_back({kind, std::move(text), end.now});
        wait(0s);
    }
    void hear(std::string line) { notice(net::TransportEvent::Kind::Line, std::move(line)); }

    /// Does something that a person might, chosen by a number below 400.
    void act(int choice) {
        namespace action = controller::action;
        const std::vector<Spot> options = harness->referee.match().turn().options();
        if (choice < 1) {
            harness->submit(action::Resign{});
        } else if (choice < 10) {
            harness->submit(action::OfferDraw{});
        } else if (choice < 60) {
            harness->submit(action::AnswerDraw{choice < 13});
        } else if (choice < 80) {
            harness->submit(action::Undo{});
        } else if (choice < 130) {
            harness->submit(action::AnswerUndo{choice % 2 == 0});
        } else if (choice < 150) {
            harness->pacing.animating = choice % 4 == 0;
        } else if (harness->referee.person_to_move()) {
            harness->submit(action::Choose{options[choice % options.size()]});
        }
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

    void tell_both(net::TransportEvent::Kind kind) {
        for (Machine* machine : {&host, &guest}) {
            machine->end.sent.clear();
            machine->notice(kind, "the connection was cut");
        }
    }
    void connect() { tell_both(net::TransportEvent::Kind::Up); }
    void cut() { tell_both(net::TransportEvent::Kind::Down); }

    /// Starts the program again, from this saved text.
    void restart(Machine& machine, const std::string& saved) {
        const bool hosts = &machine == &host;
        machine.start(records::read_record(saved).record, hosts, hosts ? Side::O : Side::X);
    }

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

    /// Time passes for both, and each then hears a ping.
    void wait(std::chrono::milliseconds time) {
        for (Machine* machine : {&host, &guest}) {
            machine->wait(time);
            machine->end.sent.emplace_back("ping");
        }
        settle();
    }

    /// Throws if a square is refused.
    void play(std::string_view squares) {
        for (const std::string_view square : words_of(squares)) {
            const std::string refusal = (host->referee.person_to_move() ? host : guest)->choose(square);
            if (!refusal.empty()) throw Error(refusal);
            settle();
        }
    }

    bool both_know_the_result() {
        return host->outcome() && guest->outcome() && host->referee.reports_delivered() &&
               guest->referee.reports_delivered();
    }
};

}  // namespace millstack::test
