#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "millstack/controller/referee/clock.hpp"

namespace millstack::controller {

/// The state of the link to a player on another machine. The game and its clocks wait unless it is Up.
struct LinkState {
    enum class Status : std::uint8_t {
        Up,
        Comparing,  ///< Connected, and the two records are being compared.
        Down,       ///< The connection is being tried again.
        Closed,     ///< The connection won't be tried again.
    };

    Status status = Status::Comparing;
    std::string trouble;     ///< Why there is no connection, as a clause.
    bool has_stayed = true;  ///< False if this side caused the cut, as by Ctrl-Z.

    bool is_up() const { return status == Status::Up; }
    bool is_connected() const { return is_up() || status == Status::Comparing; }
    bool is_closed() const { return status == Status::Closed; }

    /// Whether the game can be claimed, if this state lasts for long enough.
    bool allows_claim() const { return !is_up() && !is_closed() && has_stayed; }

    bool operator==(const LinkState&) const = default;
};

/// Remembers the state of the link and how long it has been down, and so when the game may be claimed.
class LinkMonitor {
public:
    /// How long the link must be down before the player who stayed may claim the game.
    static constexpr std::chrono::seconds time_before_claim{60};

    /// Empty in a game that has no link.
    const std::optional<LinkState>& state() const { return state_; }

    void update(const LinkState& state, Time now) {
        state_ = state;
        if (!state.allows_claim()) {
            down_since_.reset();
            may_claim_ = false;
        } else if (!down_since_) {
            down_since_ = now;
        }
    }

    /// When allow_claim() is to be called. Empty unless the link is down and that is still to come.
    std::optional<Time> claim_due() const {
        return down_since_ && !may_claim_ ? std::optional(*down_since_ + time_before_claim) : std::nullopt;
    }
    void allow_claim() { may_claim_ = true; }
    bool may_claim() const { return may_claim_; }

private:
    std::optional<LinkState> state_;
    std::optional<Time> down_since_;
    bool may_claim_ = false;
};

}  // namespace millstack::controller
