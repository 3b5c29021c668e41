#pragma once

#include <chrono>
#include <optional>
#include <utility>
#include <vector>
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"
#include "tui/terminal/keyboard.hpp"
#include "tui/terminal/tty.hpp"

namespace millstack::tui {

/// Allocates the numbered colour pairs of curses as they are needed.
class Palette {
public:
    /// The number of colours that the terminal has. 0 if it has fewer than the 64 pairs that a board needs.
    static int colours();

    short pair_for(const TextStyle& style);

private:
    using Pair = std::pair<short, short>;

    std::vector<Pair> pairs_{{TextStyle::terminal_default, TextStyle::terminal_default}};
};

/// Keeps the terminal in full-screen mode for its lifetime.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    static Size size();

    /// The largest glyph set that the terminal is likely to draw correctly.
    static Glyphs glyphs();

    /// Goes by COLORFGBG until the terminal reports its colour, so any call of wait() may change it.
    bool has_light_background() const { return light_background_; }

    /// Draws the cells that differ from the last frame. If the terminal's report of its colour may be
    /// waiting, it draws nothing, and the next wait() returns at once.
    void show(const Canvas& canvas, const Theme& theme);

    /// Asks the terminal to copy the text to the clipboard. Terminals don't report whether they did.
    static void copy(std::string_view text);

    /// Interrupts wait().
    const Waker& waker() const { return signals_.waker(); }

    bool has_waiting_input() const { return keyboard_.has_waiting_input(); }

    /// Sleeps until input, a wake-up, a signal or the timeout, and handles resizing and suspending. The
    /// result is Key::None unless there was input.
    Input wait(std::optional<std::chrono::milliseconds> timeout);

    /// Whether the terminal has hung up or a signal has asked the program to end.
    bool closed() const { return hung_up_ || EndingSignals::received(); }

private:
    void enter();
    void leave();
    void obey(int signal);

    Signals signals_;
    void* screen_ = nullptr;  // A SCREEN*. Including <curses.h> here would spread its macros.
    std::string modes_on_;
    std::string modes_off_;
    bool entered_ = false;
    Keyboard keyboard_;
    Palette palette_;
    Canvas shown_;
    Theme shown_theme_;
    bool light_background_;
    bool hung_up_ = false;
};

}  // namespace millstack::tui
