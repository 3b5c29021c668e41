#include "millstack/support/waker.hpp"

#include <poll.h>

#include <algorithm>
#include <climits>
#include <tuple>

#include "millstack/support/pipe.hpp"

namespace millstack {

Waker Waker::create() {
    Waker waker;
    waker.pipe_ = std::make_shared<const Pipe>();
    never_block(waker.pipe_->reading);
    never_block(waker.pipe_->writing);
    return waker;
}

void Waker::wake() const {
    // If the pipe is full, the sleeper is going to wake anyway.
    if (pipe_) std::ignore = write(pipe_->writing.number(), "", 1);
}

Waker::Reason Waker::sleep(std::optional<std::chrono::milliseconds> longest, int input) const {
    const int wakes = pipe_ ? pipe_->reading.number() : -1;
    const int timeout = longest ? static_cast<int>(std::min<long long>(longest->count(), INT_MAX)) : -1;
    std::array<pollfd, 2> sources{{{input, POLLIN}, {wakes, POLLIN}}};
    const int ready = poll(sources.data(), sources.size(), timeout);
    if (sources[1].revents != 0) {
        for (std::array<char, 64> bytes; read(wakes, bytes.data(), bytes.size()) > 0;) continue;
    }
    return sources[0].revents != 0 ? Reason::Input : ready != 0 ? Reason::Woken : Reason::Timeout;
}

}  // namespace millstack
