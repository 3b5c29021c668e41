#include "net/relay.hpp"

namespace millstack::test {

Relay::Relay(std::uint64_t seed, int cut_one_in)
    : random_(seed), cut_one_in_(cut_one_in), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Relay::run(const std::stop_token& stop) {
    Descriptor guest(-1);
    Descriptor host(-1);
    while (!stop.stop_requested()) {
        std::array<pollfd, 3> ends{
            {{listener_.listening.number(), POLLIN}, {guest.number(), POLLIN}, {host.number(), POLLIN}}};
        poll(ends.data(), ends.size(), 20);
        bool open = (ends[1].revents == 0 || forward(guest, host, recording_[0])) &&
                    (ends[2].revents == 0 || forward(host, guest, recording_[1]));
        if (ends[0].revents != 0) {
            guest = listener_.take();
            host = host_port_ == 0 ? Descriptor(-1) : dial(host_port_);
            open = static_cast<bool>(host);
        }
        if (open) continue;
        guest.close();
        host.close();
    }
}

std::array<std::string, 2> Relay::recording() const {
    const std::scoped_lock lock(mutex_);
    return recording_;
}

bool Relay::forward(const Descriptor& from, const Descriptor& to, std::string& recording) {
    std::string bytes = hear(from);
    {
        const std::scoped_lock lock(mutex_);
        recording += bytes;
    }
    const std::size_t middle = bytes.size() / 2;
    switch (bytes.size() > 100 ? meddling_.exchange(Meddling::None) : Meddling::None) {
        case Meddling::Change: bytes[middle] ^= 1; break;
        case Meddling::Drop: bytes.erase(middle, 1); break;
        case Meddling::Replay: bytes += std::string(bytes); break;
        case Meddling::None: break;
    }
    for (std::size_t start = 0, size = 0; start < bytes.size() && !frozen_; start += size) {
        if (cut_one_in_ > 0 && random_.below(cut_one_in_) == 0) {
            ++cuts_;
            return false;
        }
        size = 1 + random_.below(40);
        std::this_thread::sleep_for(std::chrono::microseconds(random_.below(1000)));
        say(to, std::string_view(bytes).substr(start, size));
    }
    return !bytes.empty();
}

}  // namespace millstack::test
