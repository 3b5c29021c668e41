#pragma once

#include <csignal>
#include <optional>
#include <string_view>

#include "millstack/support/signals.hpp"

namespace millstack::tui {

/// Turns signals into something that poll() can wait for, so that no handler has to call curses.
/// Only one may exist at a time.
class Signals {
public:
    Signals();
    ~Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;

    /// Readable after a signal or a wake().
    int descriptor() const { return bell_.descriptor(); }

    /// The next SIGTSTP, SIGCONT or SIGWINCH. Call it until it is empty whenever descriptor() is readable.
    std::optional<int> take() const;

    /// Puts the terminal's modes back as they were at construction.
    static void restore_modes();

    /// Safe from any thread.
    static void wake();

    /// After a crash, write these bytes and restore the modes.
    static void restore_on_crash(std::string_view bytes);

private:
    Bell bell_;
    EndingSignals endings_{bell_};
    SignalHandlers handlers_;
};

}  // namespace millstack::tui
