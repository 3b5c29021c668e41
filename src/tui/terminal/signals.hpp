#pragma once

#include <csignal>
#include <optional>
#include <string_view>

#include "millstack/support/signals.hpp"

namespace millstack::tui {

/// Turns signals into wake-ups, so that no handler has to call curses.
/// Only one may exist at a time.
class Signals {
public:
    Signals();
    ~Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;

    /// Every signal wakes it.
    const Waker& waker() const { return waker_; }

    /// The next SIGTSTP, SIGCONT or SIGWINCH. Call it after each sleep, until it is empty.
    static std::optional<int> take();

    /// Puts the terminal's modes back as they were at construction.
    static void restore_modes();

    /// After a crash, write these bytes and restore the modes.
    static void restore_on_crash(std::string_view bytes);

private:
    Waker waker_ = Waker::create();
    EndingSignals endings_{waker_};
    SignalHandlers handlers_;
};

}  // namespace millstack::tui
