#pragma once

#include <vector>

#include "millstack/controller/referee/referee.hpp"
#include "net/channel.hpp"
#include "net/peer_clock.hpp"

namespace millstack::net {

/// A player on another machine, who has a referee of their own. The seat keeps the two referees in step.
///
/// Each referee applies its own player's actions at once, saves, and then sends them. After a lost
/// connection, or when two actions cross in transit, the two resynchronise: the host sends its whole record,
/// and the guest adopts it and resends any move or ending of its own that is missing.
class RemoteSeat final : public controller::Seat {
public:
    explicit RemoteSeat(std::shared_ptr<Channel> channel) : channel_(std::move(channel)) {}

    bool is_casual() const override { return false; }
    bool is_informed() const override { return informed_ || handed_over_; }
    void tell(const controller::Report& report, const controller::Match& match) override;
    void poll(controller::Referee& referee, Side side) override;

private:
    using PeerAction = message::PeerAction;
    using Referee = controller::Referee;

    /// The state of the exchange since the host last sent its record.
    struct Exchange {
        bool synchronised = false;  ///< The two records have been compared.
        int sent = 0;
        int seen = 0;
        int confirmed = 0;
        bool awaits_timing = false;  ///< The friend has yet to say how long our last move took there.
        std::optional<std::pair<int, bool>> status_sent;
        bool rematch_sent = false;
    };

    bool hosts() const { return channel_->info().hosts; }
    Side own_side() const { return opponent(side_); }

    // The link.
    void follow_link(Referee& referee);
    void resynchronise(Referee& referee);
    void report_link(Referee& referee);
    void begin_rematch(Referee& referee);

    // Sending.
    void send_actions(const Referee& referee);
    void send_status(const Referee& referee);

    // Receiving. take() returns false if the message must wait, and throws an Error whose text completes the
    // sentence "you sent ...".
    void receive(Referee& referee);
    bool take(const message::FullRecord& game, Referee& referee);
    bool take(const message::Ready& ready, Referee& referee);
    bool take(const PeerAction& action, Referee& referee);
    bool take(const message::Status& status, Referee& referee);
    bool take(message::Ping ping, Referee& referee);
    bool take(message::Rematch rematch, Referee& referee);
    Expected<> apply(const PeerAction& action, Referee& referee);
    Expected<> play(const PeerAction& action, Referee& referee);

    // The clocks.
    void start_timing(const Referee& referee);
    void check_time(Referee& referee);
    void take_timing(const records::TimeLeft& theirs, Referee& referee);

    std::shared_ptr<Channel> channel_;
    Side side_ = Side::O;  ///< The friend's.
    std::string stored_reconnect_info_;
    std::optional<int> connection_;
    Exchange exchange_;
    std::vector<PeerAction> unsent_;
    bool polling_ = false;  ///< While set, reports come from the friend's own actions.
    bool informed_ = false;
    bool handed_over_ = false;  ///< The rematch's seat has taken over the channel.

    std::optional<PeerClock> peer_clock_;  ///< During the friend's turn.
    int timed_ply_ = 0;
    TransportTime peer_ready_{};  ///< When the friend's screen has shown their last move.
};

controller::SeatFactories remote_seat_factories(std::shared_ptr<Channel> channel, Side friends_side);

}  // namespace millstack::net
