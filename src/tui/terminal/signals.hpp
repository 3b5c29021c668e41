#pragma once

#include <csignal>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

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
    int descriptor() const;

    /// The next SIGTSTP, SIGCONT or SIGWINCH. Call it until it is empty whenever descriptor() is readable.
    std::optional<int> take() const;

    /// The signal that has asked the program to end. From then on, the terminal can neither stop nor stall
    /// it.
    static std::optional<int> ending();

    /// Puts the terminal's modes back as they were at construction.
    static void restore_modes();

    /// Safe from any thread.
    static void wake();

    /// After a crash, write these bytes and restore the modes.
    static void restore_on_crash(std::string_view bytes);

    /// Does what the signal would have done without a handler: stops the process, or ends it.
    static void act_by_default(int signal);

private:
    std::vector<std::pair<int, struct sigaction>> previous_;
};

}  // namespace millstack::tui
