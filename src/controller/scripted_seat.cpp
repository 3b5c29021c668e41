#include "millstack/controller/seat.hpp"

namespace millstack::controller {
namespace {

class ScriptedSeat final : public Seat {
public:
    ScriptedSeat(Script script, SeatPtr understudy)
        : script_(std::move(script)), understudy_(std::move(understudy)) {}

    void tell(const Report& report, const Match& match) override {
        if (understudy_) understudy_->tell(report, match);
    }

    void ask(const SeatRequest& request) override {
        if (const auto move =
                request.question == Question::NextMove ? script_(request.match) : std::nullopt) {
            answer_ = action::Play{*move};
        } else if (understudy_) {
            understudy_->ask(request);
        } else if (request.question == Question::DrawOffer) {
            answer_ = action::AnswerDraw{false};
        }
    }

    std::optional<Action> answer() override {
        return answer_ || !understudy_ ? answer_ : understudy_->answer();
    }

    void hurry() override {
        if (understudy_) understudy_->hurry();
    }

    void withdraw() override {
        answer_.reset();
        if (understudy_) understudy_->withdraw();
    }

private:
    Script script_;
    SeatPtr understudy_;
    std::optional<Action> answer_;
};

}  // namespace

SeatPtr scripted_seat(Script script, SeatPtr understudy) {
    return std::make_unique<ScriptedSeat>(std::move(script), std::move(understudy));
}

}  // namespace millstack::controller
