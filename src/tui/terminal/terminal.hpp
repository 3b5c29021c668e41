#pragma once

#include <chrono>
#include <optional>

#include "tui/screen/canvas.hpp"
#include "tui/terminal/keyboard.hpp"
#include "tui/terminal/palette.hpp"
#include "tui/terminal/signals.hpp"

namespace millstack::tui {

/// The terminal in full-screen mode, for as long as this lives. Only it and its parts call curses.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    static Size size();

    /// The most that it can be trusted to draw.
    static Glyphs glyphs();

    /// Sends whatever differs from the last frame.
    void show(const Canvas& canvas, const Theme& theme);

    /// Offers the text to the clipboard. No terminal says whether it took it.
    static void copy(std::string_view text);

    /// Ends a wait().
    const Waker& waker() const { return signals_.waker(); }

    bool has_waiting_input() const { return keyboard_.has_waiting_input(); }

    /// Sleeps until there is input, a wake or a signal, or the time is up. Resizing and suspending happen in
    /// here. The result is Key::None unless there was input.
    Input wait(std::optional<std::chrono::milliseconds> timeout);

    /// Whether the terminal has hung up or a signal has asked the program to end.
    bool closed() const { return hung_up_ || EndingSignals::received(); }

private:
    void enter();
    void leave();
    void obey(int signal);

    Signals signals_;
    void* screen_ = nullptr;  // SCREEN, whose header would bring curses' macros with it.
    std::string modes_on_;
    std::string modes_off_;
    bool entered_ = false;
    Keyboard keyboard_;
    Palette palette_;
    Canvas shown_;
    Theme shown_theme_;
    bool hung_up_ = false;
};

}  // namespace millstack::tui
