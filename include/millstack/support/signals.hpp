#pragma once

#include <csignal>
#include <optional>
#include <utility>
#include <vector>

#include "millstack/support/waker.hpp"

namespace millstack {

/// Signal handlers that are in force while this lives.
class SignalHandlers {
public:
    SignalHandlers() = default;
    ~SignalHandlers();
    SignalHandlers(const SignalHandlers&) = delete;
    SignalHandlers& operator=(const SignalHandlers&) = delete;

    /// A signal that the parent ignores, as nohup does, stays ignored. A sanitizer keeps its own handlers.
    void add(int signal, void (*handler)(int));

private:
    std::vector<std::pair<int, struct sigaction>> previous_;
};

/// While it lives, a signal that would end the program, such as Ctrl-C or a hang-up, only wakes the view. The
/// program can then save its game before it ends. Only one may exist at a time.
class EndingSignals {
public:
    explicit EndingSignals(const Waker& waker);
    ~EndingSignals();

    /// The first such signal. From then on, the terminal can neither stop nor stall the program.
    static std::optional<int> received();

private:
    SignalHandlers handlers_;
};

/// Does what the signal would have done without a handler: stops the process, or ends it.
void act_by_default(int signal);

}  // namespace millstack
