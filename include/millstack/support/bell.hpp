#pragma once

#include <poll.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <tuple>

#include "millstack/support/pipe.hpp"

namespace millstack {

/// Lets another thread, or a signal handler, end a wait in poll(). Throws Error.
class Bell {
public:
    Bell() {
        never_block(pipe_.reading);
        never_block(pipe_.writing);
    }

    /// Readable from a ring until it is silenced.
    int descriptor() const { return pipe_.reading.number(); }

    /// If the pipe is full, the reader is going to wake anyway.
    void ring() const { std::ignore = write(pipe_.writing.number(), "", 1); }

    void silence() const {
        for (std::array<char, 64> rings; read(descriptor(), rings.data(), rings.size()) > 0;) continue;
    }

    /// Sleeps until it rings, `longest` has passed or `input` is readable, and returns whether `input` is
    /// readable.
    bool wait(std::optional<std::chrono::milliseconds> longest, int input = -1) const {
        const std::chrono::milliseconds an_hour = std::chrono::hours(1);  // poll() takes only an int.
        std::array<pollfd, 2> sources{{{input, POLLIN}, {descriptor(), POLLIN}}};
        poll(sources.data(), sources.size(),
             longest ? static_cast<int>(std::min(*longest, an_hour).count()) : -1);
        silence();
        return sources[0].revents != 0;
    }

private:
    Pipe pipe_;
};

}  // namespace millstack
