#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "millstack/support/command.hpp"
#include "millstack/support/pipe.hpp"

namespace millstack {

/// A child process that starts a program, and later kills it with all its descendants.
///
/// It is a subreaper: when one of the descendants is orphaned, Linux makes it the supervisor's child. So a
/// process can't escape by starting a session of its own. The supervisor acts when a pipe from Millstack
/// closes, which happens however Millstack ends. It is no defence against a program that kills the
/// supervisor.
class Supervisor {
public:
    /// The descriptors for the program's standard input, output and error.
    using Streams = std::array<int, 3>;

    /// Throws CannotStart, or another Error if the system is short of processes or files.
    Supervisor(const Command& command, const Streams& streams);

    /// Returns when all the descendants are dead.
    ~Supervisor() { dismiss(); }
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;

    /// It becomes readable when the program has ended.
    int descriptor() const { return reports_.reading.number(); }

    /// Waits for the program to end, and returns its status as wait() gives it. Call it only once.
    int await_status();

private:
    std::optional<int> read_report() const;
    void dismiss();

    Pipe lifeline_;
    Pipe reports_;  ///< It carries two numbers: the error from starting the program or 0, and its status.
    pid_t id_ = -1;
};

}  // namespace millstack
