#include "tui/terminal/tty.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>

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
    constexpr auto first_wait = 20ms;  // Short, so that an ordinary quit is not delayed.
    constexpr auto between_bursts = 250ms;
    const auto deadline = steady_clock::now() + 2s;
    std::array<char, 4096> bytes{};
    for (auto quiet = more_expected ? between_bursts : first_wait; has_input(quiet); quiet = between_bursts) {
        if (steady_clock::now() > deadline || ::read(STDIN_FILENO, bytes.data(), bytes.size()) <= 0) break;
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
}

namespace {

constexpr std::array passed_on{SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

/// The state that the signal handlers share, which has to be global.
struct {
    std::atomic<unsigned> arrived;  // One bit for each signal.
    std::atomic<const Waker*> waker;
    termios modes{};
    std::array<char, 256> reset{};
} shared;

void on_signal(int signal) {
    const int saved = errno;
    shared.arrived |= 1U << signal;
    if (const Waker* waker = shared.waker) waker->wake();
    errno = saved;
}

void on_crash(int signal) {
    if (!in_background()) {
        [[maybe_unused]] const auto written =
            write(STDOUT_FILENO, shared.reset.data(), std::strlen(shared.reset.data()));
        discard_input(/*more_expected=*/true);
        Signals::restore_modes();
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

Signals::Signals() {
    shared.waker = &waker_;
    tcgetattr(STDIN_FILENO, &shared.modes);
    for (const int signal : passed_on) handlers_.add(signal, on_signal);
    for (const int signal : crashes) handlers_.add(signal, on_crash);
}

Signals::~Signals() {
    shared.waker = nullptr;
}

std::optional<int> Signals::take() {
    const unsigned arrived = shared.arrived;
    if (arrived == 0) return std::nullopt;
    const int signal = std::countr_zero(arrived);
    shared.arrived &= ~(1U << signal);
    return signal;
}

void Signals::restore_modes() {
    tcsetattr(STDIN_FILENO, TCSANOW, &shared.modes);
}

void Signals::restore_on_crash(std::string_view bytes) {
    shared.reset = {};
    bytes.copy(shared.reset.data(), shared.reset.size() - 1);
}

}  // namespace millstack::tui
