#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "millstack/support/random.hpp"
#include "net/loopback.hpp"

namespace millstack::test {

/// A bad network between a guest and a host, on the loopback address: it splits the stream, delays it, and
/// cuts it. On request it changes it too.
class Relay {
public:
    /// One piece of the stream in `cut_one_in` ends the connection instead. With 0 none does.
    explicit Relay(std::uint64_t seed, int cut_one_in = 0);

    std::uint16_t port() const { return listener_.port; }
    void lead_to(std::uint16_t host_port) { host_port_ = host_port; }

    /// Swallows all bytes and keeps the connections open, as a dead router does.
    void freeze(bool frozen) { frozen_ = frozen; }

    /// What happens to a byte in the next piece of the stream that is long enough to hold more than a header.
    enum class Meddling : std::uint8_t { None, Change, Drop, Replay };
    void meddle(Meddling meddling) { meddling_ = meddling; }

    /// All that has come from the guest, and from the host.
    std::array<std::string, 2> recording() const;

    int cuts() const { return cuts_; }

private:
    void run(const std::stop_token& stop);
    bool forward(const Descriptor& from, const Descriptor& to, std::string& recording);

    Listener listener_;
    Random random_;
    int cut_one_in_;
    std::atomic<std::uint16_t> host_port_ = 0;
    std::atomic<bool> frozen_ = false;
    std::atomic<int> cuts_ = 0;
    std::atomic<Meddling> meddling_ = Meddling::None;
    mutable std::mutex mutex_;
    std::array<std::string, 2> recording_;
    std::jthread thread_;
};

}  // namespace millstack::test
