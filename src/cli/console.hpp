// How the commands talk to the person who runs them, outside a game.
#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <thread>

#include "millstack/support/waker.hpp"

namespace millstack::cli {

/// Writes a line to standard error.
void warn(std::string_view message);

/// Asks on standard error, if a person is typing, and returns a line of input. It reads no further, because
/// the rest of the input belongs to the game.
std::string ask_line(std::string_view question);

/// One line on standard error that is rewritten in place, and wiped at the end. Nothing is shown unless
/// standard error is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { show(""); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    static bool visible();
    void show(const std::string& text);

private:
    std::size_t width_ = 0;
};

/// While it lives, Ctrl-C is a stop request, so that long work can end tidily. Only one may exist at a time.
class Interrupt {
public:
    Interrupt();
    ~Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    Waker waker_ = Waker::create();
    std::jthread watcher_;
    void (*previous_handler_)(int);
};

}  // namespace millstack::cli
