// The two ends of a real link, on the loopback address.
#pragma once

#include "millstack/support/text.hpp"
#include "millstack/support/waker.hpp"
#include "net/loopback.hpp"
#include "net/transport/transport.hpp"

namespace millstack::test {

inline const std::string the_code = "k7mq-2x9f-d4hw-8c3t";

struct WatchedLink {
    Waker waker = Waker::create();
    std::unique_ptr<net::Transport> link;

    /// "up Bob", "line hello". Pings are passed over.
    std::string next() const {
        constexpr std::array kinds{"up", "line", "down", "suspended", "refused", "given up", "new code"};
        while (true) {
            if (const auto event = link->take()) {
                if (event->text != "ping")
                    return fmt::format("{} {}", kinds[static_cast<int>(event->kind)], event->text);
            } else if (waker.sleep(std::chrono::seconds(30)) == Waker::Reason::Timeout) {
                return "nothing";
            }
        }
    }
};

struct HostEnd : WatchedLink {
    std::uint16_t port;

    explicit HostEnd(const std::string& host = "127.0.0.1") {
        net::Listening listening = net::listen_for({{host, 0}, the_code}, waker);
        link = std::move(listening.transport);
        port = listening.bound.port.value();
    }

    net::Address address() const { return {"127.0.0.1", port}; }
};

struct GuestEnd : WatchedLink {
    explicit GuestEnd(const net::Address& address, const std::string& code = the_code) {
        link = net::connect_to({address, code}, "Bob \x1b[2J", waker);
    }
};

inline std::string all_heard(const Descriptor& connection) {
    std::string text;
    for (std::string more; !(more = hear(connection)).empty();) text += more;
    return text;
}

}  // namespace millstack::test
