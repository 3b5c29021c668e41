#pragma once

#include <cstdint>
#include <string>

namespace millstack::controller {

/// The state of the link to a player on another machine. The game and its clocks wait unless it is Up.
struct LinkState {
    enum class Status : std::uint8_t {
        Up,
        Comparing,  ///< Connected, and the two records are being compared.
        Down,       ///< It is being tried again.
        Closed,     ///< It won't be tried again.
    };

    Status status = Status::Comparing;
    std::string trouble;     ///< Why there is no connection, as a clause.
    bool has_stayed = true;  ///< False if it is this side that went away.

    bool is_up() const { return status == Status::Up; }
    bool is_connected() const { return is_up() || status == Status::Comparing; }
    bool is_closed() const { return status == Status::Closed; }

    /// Whether the game can be claimed, if this state lasts for long enough.
    bool allows_claim() const { return !is_up() && !is_closed() && has_stayed; }

    bool operator==(const LinkState&) const = default;
};

}  // namespace millstack::controller
