#include "millstack/controller/players/seat.hpp"

#include <algorithm>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/referee/referee.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

class PersonSeat final : public Seat {
public:
    bool is_person() const override { return true; }
    void poll(Referee& /*referee*/, Side /*side*/) override {}
};

class ComputerSeat final : public AnsweringSeat {
public:
    explicit ComputerSeat(Waker waker) : waker_(std::move(waker)) {}

    void ask(const SeatRequest& request) override {
        if (request.question == Question::NextMove) {
            move_.emplace(think(request.match, waker_));
        } else {
            stands_better_.emplace(judge_whether_ahead(request.match, request.side, waker_));
        }
    }

    std::optional<Action> answer() override {
        if (move_ && move_->ready()) return action::Play{move_->result()};
        if (stands_better_ && stands_better_->ready()) return action::AnswerDraw{!stands_better_->result()};
        return std::nullopt;
    }

    /// Only a move is hurried: a snap judgement could give a won game away.
    void hurry() override {
        if (move_) move_->hurry();
    }

    void withdraw() override {
        move_.reset();
        stands_better_.reset();
    }

private:
    Waker waker_;
    std::optional<Task<Move>> move_;
    std::optional<Task<bool>> stands_better_;
};

class ScriptedSeat final : public AnsweringSeat {
public:
    ScriptedSeat(Script script, SeatPtr fallback)
        : script_(std::move(script)), fallback_(std::move(fallback)) {}

    void tell(const Report& report, const Match& match) override {
        if (fallback_) fallback_->tell(report, match);
    }

    void poll(Referee& referee, Side side) override {
        answer_ || !fallback_ ? AnsweringSeat::poll(referee, side) : fallback_->poll(referee, side);
    }

    void ask(const SeatRequest& request) override {
        if (const auto move =
                request.question == Question::NextMove ? script_(request.match) : std::nullopt) {
            answer_ = action::Play{*move};
        } else if (fallback_) {
            fallback_->ask(request);
        } else if (request.question == Question::DrawOffer) {
            answer_ = action::AnswerDraw{false};
        }
    }

    void hurry() override {
        if (fallback_) fallback_->hurry();
    }

    void withdraw() override {
        answer_.reset();
        if (fallback_) fallback_->withdraw();
    }

private:
    std::optional<Action> answer() override { return answer_; }

    Script script_;
    SeatPtr fallback_;
    std::optional<Action> answer_;
};

}  // namespace

void AnsweringSeat::poll(Referee& referee, Side side) {
    if (referee.has_reports()) return;
    const bool is_asked_to_undo = referee.undo_request() == opponent(side);
    const std::optional<Action> action = is_asked_to_undo         ? action::AnswerUndo{false}
                                         : referee.is_asked(side) ? answer()
                                                                  : std::nullopt;
    const bool answers_offer = is_asked_to_undo || referee.draw_offer();
    if (!action || (!answers_offer && !referee.request_to_move())) return;
    if (const auto result = referee.act(side, *action); !result)
        throw Error(fmt::format("{}'s answer was refused: {}", letter(side), result.error().cause()));
}

SeatPtr computer_seat(Waker waker) {
    return std::make_unique<ComputerSeat>(std::move(waker));
}

SeatPtr scripted_seat(Script script, SeatPtr fallback) {
    return std::make_unique<ScriptedSeat>(std::move(script), std::move(fallback));
}

SeatPtr person_seat() {
    return std::make_unique<PersonSeat>();
}

Seats seats_for(const PerSide<Player>& players, const Waker& waker, const SeatFactories& factories) {
    Seats seats;
    for (const Side side : both_sides) {
        seats[side] = factories[side]            ? factories[side](waker)
                      : players[side].is_human() ? person_seat()
                                                 : computer_seat(waker);
    }
    return seats;
}

bool should_autosave(const SeatFactories& factories, const PerSide<Player>& players) {
    const auto has_factory = [&](Side side) { return static_cast<bool>(factories[side]); };
    const auto is_person = [&](Side side) { return !has_factory(side) && players[side].is_human(); };
    return std::ranges::any_of(both_sides, is_person) || std::ranges::none_of(both_sides, has_factory);
}

Seats seats_against(Script script, Side side) {
    Seats seats;
    seats[side] = person_seat();
    seats[opponent(side)] = scripted_seat(std::move(script));
    return seats;
}

}  // namespace millstack::controller
