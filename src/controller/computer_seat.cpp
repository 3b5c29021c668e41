#include "millstack/controller/seat.hpp"
#include "millstack/controller/thinking.hpp"

namespace millstack::controller {
namespace {

class ComputerSeat final : public Seat {
public:
    explicit ComputerSeat(Wake wake) : wake_(std::move(wake)) {}

    void ask(const SeatRequest& request) override {
        if (request.question == Question::NextMove) {
            move_.emplace(think(request.match, wake_));
        } else {
            stands_better_.emplace(judge_whether_ahead(request.match, request.side, wake_));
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
    Wake wake_;
    std::optional<Task<Move>> move_;
    std::optional<Task<bool>> stands_better_;
};

}  // namespace

SeatPtr computer_seat(Wake wake) {
    return std::make_unique<ComputerSeat>(std::move(wake));
}

}  // namespace millstack::controller
