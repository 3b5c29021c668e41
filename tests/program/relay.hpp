#pragma once

#include <atomic>
#include <thread>

#include "millstack/support/random.hpp"
#include "remote/loopback.hpp"

namespace millstack::test {

/// A bad network between a guest and a host, on the loopback address: it splits the stream, delays it, and
/// cuts it.
class Relay {
public:
    /// One piece of the stream in `cut_one_in` ends the connection instead. With 0 none does.
    explicit Relay(std::uint64_t seed, int cut_one_in = 0);

    std::uint16_t port() const { return listener_.port; }
    void lead_to(std::uint16_t host_port) { host_port_ = host_port; }

    /// Swallows all bytes and keeps the connections open, as a dead router does.
    void freeze(bool frozen) { frozen_ = frozen; }

    int cuts() const { return cuts_; }

private:
    void run(const std::stop_token& stop);
    bool forward(const Descriptor& from, const Descriptor& to);

    Listener listener_;
    Random random_;
    int cut_one_in_;
    std::atomic<std::uint16_t> host_port_ = 0;
    std::atomic<bool> frozen_ = false;
    std::atomic<int> cuts_ = 0;
    std::jthread thread_;
};

}  // namespace millstack::test
