#include "cli/console.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>

#include "millstack/support/thread.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// A signal handler may not request a stop itself, so it wakes a thread that does.
std::atomic<const Waker*> interrupt_waker;

}  // namespace

void warn(std::string_view message) {
    std::cout.flush();
    std::cerr << "millstack: " << printable(message, 1000) << '\n';
}

std::string ask_line(std::string_view question) {
    constexpr std::size_t longest = 4096;
    if (isatty(STDIN_FILENO) != 0) std::cerr << question;
    std::string line;
    for (char byte = 0; line.size() < longest && read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';)
        line += byte;
    return line;
}

bool ProgressLine::visible() {
    return isatty(STDERR_FILENO) != 0;
}

void ProgressLine::show(const std::string& text) {
    if (!visible()) return;
    std::cerr << '\r' + std::string(width_, ' ') + '\r' + text;
    width_ = text.size();
}

Interrupt::Interrupt()
    : watcher_(start_thread([this](const std::stop_token& /*done*/) {
          waker_.sleep(std::nullopt);
          source_.request_stop();
      })) {
    interrupt_waker = &waker_;
    previous_handler_ = std::signal(SIGINT, [](int) { interrupt_waker.load()->wake(); });
}

Interrupt::~Interrupt() {
    std::signal(SIGINT, previous_handler_);
    waker_.wake();  // Lets the thread end.
}

}  // namespace millstack::cli
