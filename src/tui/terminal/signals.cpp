#include "tui/terminal/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>

#include "millstack/support/bell.hpp"
#include "tui/terminal/tty.hpp"

namespace millstack::tui {
namespace {

constexpr std::array ending_signals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,   SIGPIPE, SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGPROF};
constexpr std::array passed_on{SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

/// A handler can reach nothing but globals.
struct {
    std::atomic<unsigned> arrived;  // One bit for each signal.
    std::atomic<int> ending;        // The first signal that asked for the end.
    std::optional<Bell> bell;
    termios modes{};
    std::array<char, 256> reset{};
} shared;

void on_signal(int signal) {
    const int saved = errno;
    shared.arrived |= 1U << signal;
    Signals::wake();
    errno = saved;
}

/// A terminal that has stopped reading holds the program in write() for ever. The call is restarted after
/// this handler, and then finds another file in the terminal's place.
void abandon_stalled_terminal() {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        pollfd output{stream, POLLOUT};
        if (poll(&output, 1, 0) != 0) continue;
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, stream);
        close(nowhere);
    }
}

void on_ending(int signal) {
    const int saved = errno;
    int none = 0;
    if (!shared.ending.compare_exchange_strong(none, signal) && signal == SIGALRM) abandon_stalled_terminal();
    // In the background, to touch the terminal would stop the program again.
    std::signal(SIGTTOU, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
    alarm(1);  // Comes back here, for as long as the program has not ended.
    Signals::wake();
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
    shared.bell.emplace();
    tcgetattr(STDIN_FILENO, &shared.modes);
    shared.ending = 0;

    // A signal that the parent ignores, as nohup does, stays ignored; a sanitizer keeps its own handlers.
    const auto handle = [&](int signal, void (*handler)(int)) {
        struct sigaction current {};
        sigaction(signal, nullptr, &current);
        if (current.sa_handler == SIG_DFL) previous_.emplace_back(signal, install(signal, handler));
    };
    for (const int signal : ending_signals) handle(signal, on_ending);
    for (const int signal : passed_on) handle(signal, on_signal);
    for (const int signal : crashes) handle(signal, on_crash);
}

Signals::~Signals() {
    if (ending()) alarm(0);
    for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
    shared.bell.reset();
}

int Signals::descriptor() const {
    return shared.bell->descriptor();
}

std::optional<int> Signals::take() const {
    shared.bell->silence();
    const unsigned arrived = shared.arrived;
    if (arrived == 0) return std::nullopt;
    const int signal = std::countr_zero(arrived);
    shared.arrived &= ~(1U << signal);
    return signal;
}

std::optional<int> Signals::ending() {
    const int signal = shared.ending;
    return signal != 0 ? std::optional(signal) : std::nullopt;
}

void Signals::restore_modes() {
    tcsetattr(STDIN_FILENO, TCSANOW, &shared.modes);
}

void Signals::wake() {
    if (shared.bell) shared.bell->ring();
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
