#include "tui/terminal/signals.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

constexpr std::array passed_on{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                               SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/// A handler can reach nothing but globals.
struct {
    std::atomic<unsigned> arrived;  // One bit for each signal.
    std::array<int, 2> pipe{-1, -1};
    termios modes{};
    std::array<char, 256> reset{};
} shared;

void on_signal(int signal) {
    const int saved = errno;
    shared.arrived |= 1U << signal;
    Signals::wake();
    errno = saved;
}

void on_crash(int signal) {
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, shared.reset.data(), std::strlen(shared.reset.data()));
    tcsetattr(STDIN_FILENO, TCSANOW, &shared.modes);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

struct sigaction install(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    struct sigaction previous {};
    sigaction(signal, &action, &previous);
    return previous;
}

}  // namespace

Signals::Signals() {
    if (pipe(shared.pipe.data()) != 0) throw Error(concat("can't make a pipe: ", std::strerror(errno)));
    for (const int end : shared.pipe) fcntl(end, F_SETFL, O_NONBLOCK);
    tcgetattr(STDIN_FILENO, &shared.modes);

    // A signal that the parent ignores, as nohup does, stays ignored; a sanitizer keeps its own handlers.
    const auto handle = [&](int signal, void (*handler)(int)) {
        struct sigaction current {};
        sigaction(signal, nullptr, &current);
        if (current.sa_handler == SIG_DFL) previous_.emplace_back(signal, install(signal, handler));
    };
    for (const int signal : passed_on) handle(signal, on_signal);
    for (const int signal : crashes) handle(signal, on_crash);
}

Signals::~Signals() {
    for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
    for (int& end : shared.pipe) close(std::exchange(end, -1));
}

int Signals::descriptor() const {
    return shared.pipe[0];
}

std::optional<int> Signals::take() const {
    std::array<char, 64> bytes{};
    while (read(descriptor(), bytes.data(), bytes.size()) > 0) continue;
    const unsigned arrived = shared.arrived;
    if (arrived == 0) return std::nullopt;
    const int signal = std::countr_zero(arrived);
    shared.arrived &= ~(1U << signal);
    return signal;
}

void Signals::wake() {
    // If the pipe is full, the reader is going to wake anyway.
    [[maybe_unused]] const auto written = write(shared.pipe[1], "", 1);
}

void Signals::restore_on_crash(std::string_view bytes) {
    shared.reset = {};
    bytes.copy(shared.reset.data(), shared.reset.size() - 1);
}

void Signals::act_by_default(int signal) {
    const struct sigaction ours = install(signal, SIG_DFL);
    std::raise(signal);
    sigaction(signal, &ours, nullptr);
}

}  // namespace millstack::tui
