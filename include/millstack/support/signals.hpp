#pragma once

#include <csignal>
#include <optional>
#include <utility>
#include <vector>

#include "millstack/support/waker.hpp"

namespace millstack {

/// Installs signal handlers, and restores the previous ones when it is destroyed.
class SignalHandlers {
public:
    SignalHandlers() = default;
    ~SignalHandlers();
    SignalHandlers(const SignalHandlers&) = delete;
    SignalHandlers& operator=(const SignalHandlers&) = delete;

    /// Does nothing unless the signal has its default action. So a signal that nohup ignores stays ignored,
    /// and a sanitizer keeps its own handlers.
    void add(int signal, void (*handler)(int));

private:
    std::vector<std::pair<int, struct sigaction>> previous_;
};

/// Catches the signals that would end the program, such as Ctrl-C or a hang-up, and wakes the view instead.
/// The program can then save its game before it exits. Only one instance may exist at a time.
class EndingSignals {
public:
    explicit EndingSignals(const Waker& waker);
    ~EndingSignals();

    /// The first signal that was caught. After it, a terminal can no longer suspend or block the program.
    static std::optional<int> received();

private:
    SignalHandlers handlers_;
};

/// While it lives, those signals are blocked in this thread, and so in any thread that it starts. The main
/// thread can then rely on having handled a pending signal by the time that a system call returns.
class BlockedSignals {
public:
    BlockedSignals();
    ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }
    BlockedSignals(const BlockedSignals&) = delete;
    BlockedSignals& operator=(const BlockedSignals&) = delete;

private:
    sigset_t previous_{};
};

/// Performs the signal's default action, which suspends or ends the process.
void act_by_default(int signal);

}  // namespace millstack
