#pragma once

#include <memory>
#include <optional>
#include <string>

#include "millstack/controller/task.hpp"
#include "millstack/remote/invitation.hpp"

namespace millstack::remote {

struct LinkEvent {
    enum class Kind : std::uint8_t {
        Up,       ///< The friend has been let in. For the host, the text is the friend's name.
        Line,     ///< Unchecked bytes.
        Down,     ///< The text says why. The link keeps trying.
        GivenUp,  ///< The same, but it won't. Only a guest gives up.
    };

    Kind kind;
    std::string text;
};

/// Lines of text to and from the one who has the code, over one connection after another. No call blocks.
class Link {
public:
    static constexpr std::size_t longest_line = 4096;

    virtual ~Link() = default;

    virtual std::optional<LinkEvent> take() = 0;

    /// Whether the end of the connection is among the events that wait.
    virtual bool has_dropped() const = 0;

    /// Both are for the connection whose Up was last taken, and do nothing once that has ended.
    virtual void send(std::string lines) = 0;
    virtual void dismiss(std::string fault) = 0;
};

struct Listening {
    std::unique_ptr<Link> link;
    Address bound;      ///< With the port that it got.
    Address reachable;  ///< What a friend may type.
};

/// Both throw Error, and call `wake` from another thread with each event.
Listening listen_for(const Invitation& invitation, controller::Wake wake);
std::unique_ptr<Link> connect_to(const Invitation& invitation, const std::string& name,
                                 controller::Wake wake);

}  // namespace millstack::remote
