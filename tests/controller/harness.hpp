// A referee with no view, on a clock that the test advances.
#pragma once

#include "games.hpp"
#include "millstack/controller/referee/referee.hpp"
#include "millstack/support/error.hpp"

namespace millstack::test {

using namespace std::chrono_literals;

/// What a seat has been told, and what it is to say.
struct FakeSeatState {
    std::optional<controller::Question> asked;
    std::optional<controller::Clock::Duration> allowance;
    controller::Reports told;
    bool hurried = false;
    bool fails = false;
    std::optional<controller::Action> answer;
};

/// A seat that the test controls.
class FakeSeat final : public controller::AnsweringSeat {
public:
    explicit FakeSeat(FakeSeatState& seat) : state_(seat) {}

    void tell(const controller::Report& report, const controller::Match& /*match*/) override {
        state_.told.push_back(report);
    }
    void ask(const controller::SeatRequest& request) override {
        state_.asked = request.question;
        state_.allowance = request.allowance;
    }
    std::optional<controller::Action> answer() override {
        if (state_.fails) throw Error("out of memory");
        return state_.answer;
    }
    void hurry() override { state_.hurried = true; }
    void withdraw() override { state_ = {.told = state_.told}; }

private:
    FakeSeatState& state_;
};

inline records::Record timed(records::Record record, std::string_view clock) {
    record.time_control = records::parse_time_control(clock);
    return record;
}

class Harness {
public:
    /// A side with a level gets a puppet.
    explicit Harness(const records::Record& record, controller::Saver saver = {})
        : referee(controller::Match(record), seats(record.players), std::move(saver)) {
        wait(0s);
    }

    explicit Harness(controller::Referee own) : referee(std::move(own)) { wait(0s); }

    /// Returns why it was refused, or nothing.
    std::string submit(const controller::Action& action) {
        const auto result = referee.submit(action, now);
        wait(0s);
        return result ? "" : result.error().cause();
    }

    std::string choose(std::string_view name) { return submit(controller::action::Choose{spot(name)}); }
    Spot spot(std::string_view name) const { return referee.match().game().spot_named(name).value(); }

    Harness& wait(std::chrono::milliseconds time) {
        now += time;
        for (controller::Reports more; !(more = referee.poll(now, pacing)).empty();)
            reports.insert(reports.end(), more.begin(), more.end());
        return *this;
    }

    template <class Kind>
    auto count() const {
        return std::ranges::count_if(reports,
                                     [](const auto& report) { return std::holds_alternative<Kind>(report); });
    }

    std::string moves() const {
        return moves_text(referee.match().game(), referee.match().history().moves());
    }
    std::optional<Outcome> outcome() const { return referee.match().outcome(); }
    records::TimeLeft left() const { return referee.match().record().time_left.value(); }

    PerSide<FakeSeatState> seat;
    controller::Referee referee;
    controller::Time now;
    controller::Pacing pacing;
    controller::Reports reports;

private:
    controller::Seats seats(const PerSide<Player>& players) {
        controller::Seats made;
        for (const Side side : both_sides)
            made[side] =
                players[side].is_human() ? controller::person_seat() : std::make_unique<FakeSeat>(seat[side]);
        return made;
    }
};

inline records::Record two_people(const Game& game = kaos_game()) {
    return controller::new_game(Position::start(game));
}

inline records::Record against_seat(const Game& game = kaos_game()) {
    return controller::new_game(Position::start(game), {{}, {Level{}}});
}

}  // namespace millstack::test
