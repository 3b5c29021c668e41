#include "tui/terminal/tty.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>

namespace millstack::tui {

bool in_background() {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

bool has_input(std::chrono::milliseconds within) {
    pollfd source{STDIN_FILENO, POLLIN};
    return poll(&source, 1, static_cast<int>(within.count())) > 0;
}

void discard_input(bool more_expected) {
    using namespace std::chrono_literals;
    using std::chrono::steady_clock;
    constexpr auto unnoticed = 20ms;  // An ordinary quit is not kept waiting.
    constexpr auto between_bursts = 250ms;
    const auto deadline = steady_clock::now() + 2s;
    std::array<char, 4096> bytes{};
    for (auto quiet = more_expected ? between_bursts : unnoticed; has_input(quiet); quiet = between_bursts) {
        if (steady_clock::now() > deadline || ::read(STDIN_FILENO, bytes.data(), bytes.size()) <= 0) break;
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
}

}  // namespace millstack::tui
