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
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw Error("can't make a pipe: " + std::generic_category().message(errno));
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
    }

    /// For anything else that works as a pipe, such as a pseudo-terminal.
    Pipe(Descriptor reading_end, Descriptor writing_end)
        : reading(std::move(reading_end)), writing(std::move(writing_end)) {}
};

/// Puts the descriptor in non-blocking mode.
inline void never_block(const Descriptor& end) {
    fcntl(end.number(), F_SETFL, O_NONBLOCK);
}

}  // namespace millstack
