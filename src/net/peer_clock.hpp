#pragma once

#include <algorithm>
#include <optional>

#include "net/transport/transport.hpp"

namespace millstack::net {

/// This side's own timing of the friend's turn. It believes the time that the friend's machine reports,
/// unless that is more than can be left.
class PeerClock {
public:
    /// How much longer a turn may take here than the friend's machine says.
    static constexpr std::chrono::seconds allowed_lag{2};

    /// The friend has `left`, and their clock must be running from `start` on.
    PeerClock(TransportTime start, std::chrono::milliseconds left)
        : start_(start), budget_(left), reading_(left) {}

    /// What the friend's machine says.
    void hear(TransportTime at, std::chrono::milliseconds left, bool runs) {
        reading_ = left;
        running_since_ = runs ? std::optional(at) : std::nullopt;
    }

    std::chrono::milliseconds most_left(TransportTime at) const {
        return budget_ - std::clamp<TransportTime>(at - start_ - allowed_lag, {}, budget_);
    }

    /// The best estimate of the time left. It is zero only if most_left() is.
    std::chrono::milliseconds left(TransportTime at) const {
        const auto reading = reading_ - (at - running_since_.value_or(at));
        return std::min(std::max(reading, std::chrono::milliseconds(1)), most_left(at));
    }

    bool runs() const { return running_since_.has_value(); }

private:
    TransportTime start_;
    std::chrono::milliseconds budget_;
    std::chrono::milliseconds reading_;
    std::optional<TransportTime> running_since_;
};

}  // namespace millstack::net
