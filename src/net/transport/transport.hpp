#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "millstack/net/invitation.hpp"
#include "millstack/support/task.hpp"

namespace millstack::net {

/// Time as a transport counts it. It stands still while this program is suspended, so that the friend is
/// never charged for that.
using TransportTime = std::chrono::milliseconds;

struct TransportEvent {
    enum class Kind : std::uint8_t {
        Up,         ///< The friend has been let in. For the host, the text is the friend's name.
        Line,       ///< Unchecked bytes.
        Down,       ///< The text says why. The transport keeps trying.
        Suspended,  ///< As Down, but because this program was suspended.
        Refused,    ///< As Down, but the host has turned the guest away.
        GivenUp,    ///< As Down, but the transport stops trying. Only a guest gives up.
        NewCode,    ///< The host's code has been sent unencrypted, and the text replaces it.
    };

    Kind kind;
    std::string text;
    TransportTime at{};

    bool ends_connection() const { return kind != Kind::Line && kind != Kind::NewCode; }
};

/// Carries lines of text to and from the friend, and reconnects whenever the connection is lost. No call
/// blocks.
class Transport {
public:
    static constexpr std::size_t longest_line = 4096;

    /// A connection on which nothing has come for so long is taken for dead.
    static constexpr std::chrono::seconds longest_silence{6};

    virtual ~Transport() = default;

    virtual std::optional<TransportEvent> take() = 0;
    virtual TransportTime now() = 0;

    /// Whether the end of the connection is among the events that wait.
    virtual bool has_dropped() const = 0;

    /// These act on the connection whose Up event was last taken. They do nothing if it has ended.
    virtual void send(std::string lines) = 0;
    virtual void dismiss(std::string fault) = 0;
};

struct Listening {
    std::unique_ptr<Transport> transport;
    Address bound;                   ///< With the port that it got.
    std::vector<Address> reachable;  ///< What a friend may type, the likeliest first. Never empty.
};

/// Both throw Error, and wake `waker` from another thread with each event.
Listening listen_for(const Invitation& invitation, Waker waker);
std::unique_ptr<Transport> connect_to(const Invitation& invitation, const std::string& name, Waker waker);

}  // namespace millstack::net
