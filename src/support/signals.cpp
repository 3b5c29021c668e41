#include "millstack/support/signals.hpp"

#include <poll.h>

#include <atomic>

namespace millstack {
namespace {

constexpr std::array ending_signals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,   SIGPIPE, SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGPROF};

// A handler can reach nothing but globals.
std::atomic<int> first_ending;
std::atomic<const Waker*> ending_waker;

/// Redirects output to /dev/null if the terminal has stopped reading, which would block write() for ever. The
/// interrupted write() restarts after the handler, and then succeeds.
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
    if (!first_ending.compare_exchange_strong(none, signal) && signal == SIGALRM) abandon_stalled_terminal();
    // A background process that uses the terminal would be suspended by these signals.
    std::signal(SIGTTOU, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
    alarm(1);  // Runs this handler again every second until the program exits.
    if (const Waker* waker = ending_waker) waker->wake();
    errno = saved;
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

SignalHandlers::~SignalHandlers() {
    for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
}

void SignalHandlers::add(int signal, void (*handler)(int)) {
    struct sigaction current {};
    sigaction(signal, nullptr, &current);
    if (current.sa_handler == SIG_DFL) previous_.emplace_back(signal, install(signal, handler));
}

EndingSignals::EndingSignals(const Waker& waker) {
    first_ending = 0;
    ending_waker = &waker;
    for (const int signal : ending_signals) handlers_.add(signal, on_ending);
}

EndingSignals::~EndingSignals() {
    if (received()) alarm(0);
    ending_waker = nullptr;
}

std::optional<int> EndingSignals::received() {
    const int signal = first_ending;
    return signal != 0 ? std::optional(signal) : std::nullopt;
}

BlockedSignals::BlockedSignals() {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : ending_signals) sigaddset(&blocked, signal);
    pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
}

void act_by_default(int signal) {
    const struct sigaction ours = install(signal, SIG_DFL);
    std::raise(signal);
    sigaction(signal, &ours, nullptr);
}

}  // namespace millstack
