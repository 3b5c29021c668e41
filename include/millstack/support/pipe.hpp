#pragma once

#include <array>
#include <cerrno>
#include <system_error>

#include "millstack/support/descriptor.hpp"
#include "millstack/support/error.hpp"

namespace millstack {

/// A pipe whose ends are closed on exec, so that child programs don't inherit them. Throws Error.
struct Pipe {
    Descriptor reading{-1};
    Descriptor writing{-1};

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            throw Error("can't make a pipe: " + std::generic_category().message(errno));
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
    }
};

/// Puts the descriptor in non-blocking mode.
inline void never_block(const Descriptor& end) {
    fcntl(end.number(), F_SETFL, O_NONBLOCK);
}

}  // namespace millstack
