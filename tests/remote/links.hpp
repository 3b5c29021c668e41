// The two ends of a real link, on the loopback address.
#pragma once

#include "millstack/support/alarm.hpp"
#include "millstack/support/text.hpp"
#include "remote/friend/link.hpp"
#include "remote/loopback.hpp"

namespace millstack::test {

inline const std::string the_code = "k7mq-2x9f-d4hw-8c3t";

struct WatchedLink {
    Alarm alarm;
    std::unique_ptr<remote::Link> link;

    /// "up Bob", "line hello". Pings are passed over.
    std::string next() {
        constexpr std::array kinds{"up", "line", "down", "suspended", "refused", "given up", "new code"};
        while (true) {
            if (const auto event = link->take()) {
                if (event->text != "ping")
                    return concat(kinds[static_cast<int>(event->kind)], ' ', event->text);
            } else if (!alarm.sleep(std::chrono::seconds(30))) {
                return "nothing";
            }
        }
    }
};

struct HostEnd : WatchedLink {
    std::uint16_t port;

    explicit HostEnd(const std::string& host = "127.0.0.1") {
        remote::Listening listening = remote::listen_for({{host, 0}, the_code}, [this] { alarm.ring(); });
        link = std::move(listening.link);
        port = listening.bound.port.value();
    }

    remote::Address address() const { return {"127.0.0.1", port}; }
};

struct GuestEnd : WatchedLink {
    explicit GuestEnd(const remote::Address& address, const std::string& code = the_code) {
        link = remote::connect_to({address, code}, "Bob \x1b[2J", [this] { alarm.ring(); });
    }
};

inline std::string all_heard(const Descriptor& connection) {
    std::string text;
    for (std::string more; !(more = hear(connection)).empty();) text += more;
    return text;
}

}  // namespace millstack::test
