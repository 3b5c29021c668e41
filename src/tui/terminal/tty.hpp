#pragma once

#include <chrono>
#include <csignal>
#include <optional>
#include <string_view>
#include "millstack/support/signals.hpp"

/// The terminal device beneath curses: job control, raw input and signals. The three free functions are safe
/// to call in a signal handler.
namespace millstack::tui {

/// Whether another job owns the terminal, as after Ctrl-Z and `bg`.
bool in_background();

/// Whether a read would return within this time.
bool has_input(std::chrono::milliseconds within = {});

/// Throws away what has been typed or pasted, and the rest of a paste that is still arriving.
/// With `more_expected`, it waits for the next burst even if nothing is there now.
void discard_input(bool more_expected);

/// Turns signals into wake-ups, so that no handler has to call curses.
/// Only one may exist at a time.
class Signals {
public:
    Signals();
    ~Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;

    /// Every signal wakes this waker.
    const Waker& waker() const { return waker_; }

    /// Returns the next pending SIGTSTP, SIGCONT or SIGWINCH. Call it after each sleep, until it returns
    /// nothing.
    static std::optional<int> take();

    /// Puts the terminal's modes back as they were at construction.
    static void restore_modes();

    /// Sets the bytes that the crash handler writes before it restores the modes.
    static void restore_on_crash(std::string_view bytes);

private:
    Waker waker_ = Waker::create();
    EndingSignals endings_{waker_};
    SignalHandlers handlers_;
};

}  // namespace millstack::tui
