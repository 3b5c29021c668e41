#pragma once

#include <vector>

#include "millstack/controller/friend_seat.hpp"
#include "remote/friend/channel.hpp"

namespace millstack::remote {

/// Keeps two referees in step.
///
/// Each applies its own player's deeds at once, saves, and then sends them. One remedy serves both for a cut
/// and for deeds that cross on the way: the host sends its whole record, the guest takes that, and then sends
/// again whatever move or resignation of its own the record lacks.
class LinkedSeat final : public controller::FriendSeat {
public:
    explicit LinkedSeat(std::shared_ptr<Channel> channel) : channel_(std::move(channel)) {}

    void tell(const controller::Report& report, const controller::Match& match) override;
    void exchange(controller::Desk& desk) override;
    const controller::FriendState& state() const override { return state_; }
    std::string take_news() override { return std::exchange(news_, {}); }
    std::optional<controller::Refusal> ask_to_undo(const controller::Match& match) override;
    void answer_undo(bool accepted) override { undo_answer_ = accepted; }
    void ask_for_rematch() override { state_.wants_rematch[own_side()] = true; }
    std::string sit_at(Side side) override;

private:
    using Deed = message::Deed;
    using Desk = controller::Desk;

    /// What has passed since the host last sent its record.
    struct Round {
        int sent = 0;
        int seen = 0;
        int confirmed = 0;
        std::optional<std::pair<int, bool>> status_sent;
        bool rematch_sent = false;
    };

    bool hosts() const { return channel_->ticket().hosts; }
    Side own_side() const { return opponent(side_); }

    void follow_link(Desk& desk);
    void start_over(Desk& desk);
    void send_deeds(const Desk& desk);
    void send_status(Desk& desk);
    void receive(Desk& desk);

    /// False if the message must wait. They throw Error, with words that can follow "you sent".
    bool take(const message::Game& game, Desk& desk);
    bool take(message::Ready ready, Desk& desk);
    bool take(const Deed& deed, Desk& desk);
    bool take(const message::Status& status, Desk& desk);
    bool take(message::Rematch rematch, Desk& desk);

    std::optional<controller::Refusal> apply(const Deed& deed, Desk& desk);
    std::optional<controller::Refusal> apply_answer(const Deed& answer, Desk& desk);
    void answer_undo_request(Desk& desk);
    void end_undo(bool accepted, Desk& desk);

    std::shared_ptr<Channel> channel_;
    Side side_ = Side::O;  ///< The friend's.
    controller::FriendState state_;
    std::string news_;
    int connection_ = 0;
    Round round_;
    std::vector<Deed> unsent_;
    std::optional<bool> undo_answer_;
    bool receiving_ = false;  ///< The reports that it is told are then of the friend's doing.
};

controller::Guests guests_over(std::shared_ptr<Channel> channel, Side friends_side);

}  // namespace millstack::remote
