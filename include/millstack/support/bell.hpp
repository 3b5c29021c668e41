#pragma once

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

private:
    Pipe pipe_;
};

}  // namespace millstack
