// The supervisor is a fork of a program that has threads, so its own code may not allocate or take a lock.
#include "support/supervisor.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "support/executable.hpp"

namespace millstack {
namespace {

/// All that posix_spawn needs, which must be allocated before the fork.
class SpawnRequest {
public:
    SpawnRequest(Command command, const Supervisor::Streams& streams)
        : words_(std::move(command.words)), arguments_(words_.size() + 1) {
        std::ranges::transform(words_, arguments_.begin(), [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_init(&files_);
        for (int stream = 0; stream < std::ssize(streams); ++stream)
            posix_spawn_file_actions_adddup2(&files_, streams[stream], stream);

        sigset_t signals;
        posix_spawnattr_init(&attributes_);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes_, &signals);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    }

    ~SpawnRequest() {
        posix_spawnattr_destroy(&attributes_);
        posix_spawn_file_actions_destroy(&files_);
    }

    SpawnRequest(const SpawnRequest&) = delete;
    SpawnRequest& operator=(const SpawnRequest&) = delete;

    /// Returns 0 or the number of an error.
    int spawn(pid_t& program) const {
        return posix_spawnp(&program, arguments_[0], &files_, &attributes_, arguments_.data(), environ);
    }

private:
    std::vector<std::string> words_;
    std::vector<char*> arguments_;
    posix_spawn_file_actions_t files_{};
    posix_spawnattr_t attributes_{};
};

void send_report(int descriptor, int number) {
    std::ignore = write(descriptor, &number, sizeof number);
}

/// Collects the children that end, and reports the program's status, until the lifeline closes.
void reap_children(pid_t program, int lifeline, int reports) {
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    std::array<pollfd, 2> events{{{lifeline, POLLIN}, {signalfd(-1, &child_ended, SFD_NONBLOCK), POLLIN}}};
    while (events[0].revents == 0) {
        signalfd_siginfo ignored{};
        std::ignore = read(events[1].fd, &ignored, sizeof ignored);
        int status = 0;
        for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (child == program) send_report(reports, status);
        }
        poll(events.data(), events.size(), -1);
    }
}

/// Kills this process's children, and waits for them. Returns whether there were any.
bool kill_children() {
    std::array<char, 4096> list{};  // Each number is followed by a space. Any more wait for the next call.
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = read(file, list.data(), list.size());
    close(file);
    int killed = 0;
    std::string_view rest(list.data(), std::max<ssize_t>(length, 0));
    for (std::size_t end = 0; (end = rest.find(' ')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
        const auto child = parse_number<pid_t>(rest.substr(0, end));
        if (child && kill(*child, SIGKILL) == 0) ++killed;
    }
    for (int waited = 0; waited < killed; ++waited) wait(nullptr);
    return killed > 0;
}

[[noreturn]] void supervise(const SpawnRequest& request, int lifeline, int reports) {
    sigset_t all_signals;
    sigfillset(&all_signals);
    sigprocmask(SIG_SETMASK, &all_signals, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    setsid();  // The terminal's Ctrl-C doesn't reach the program, and the program can't open the terminal.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "supervisor");  // So that it survives `killall -9 millstack` to do its work.
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);

    pid_t program = 0;
    const int error = request.spawn(program);
    // Close all of Millstack's other files. An open copy of a pipe would keep its reader waiting.
    lifeline = dup2(lifeline, STDIN_FILENO);
    reports = dup2(reports, STDOUT_FILENO);
    closefrom(STDERR_FILENO);
    send_report(reports, error);

    reap_children(program, lifeline, reports);
    while (kill_children()) {
    }  // The children of those that die become ours.
    kill(0, SIGKILL);
    _exit(0);
}

}  // namespace

Supervisor::Supervisor(const Command& command, const Streams& streams) {
    const std::string& program = command.words.front();
    const auto failure = [&](std::string_view cause) {
        return CannotStart(fmt::format("can't start {}: {}", printable(program, 200), cause));
    };
    if (const auto fault = fault_of_executable(program)) throw failure(*fault);

    const SpawnRequest request(command, streams);
    id_ = fork();
    if (id_ < 0) throw Error("can't make a process: " + std::generic_category().message(errno));
    if (id_ == 0) supervise(request, lifeline_.reading.number(), reports_.writing.number());
    reports_.writing.close();
    if (const int error = read_report().value_or(0); error != 0) {
        dismiss();
        throw failure(cause_of_exec_error(error));
    }
}

int Supervisor::await_status() {
    // There is no report if the program has killed its whole process group, which includes the supervisor.
    return read_report().value_or(W_EXITCODE(0, SIGKILL));
}

std::optional<int> Supervisor::read_report() const {
    int number = 0;
    const ssize_t count = TEMP_FAILURE_RETRY(read(descriptor(), &number, sizeof number));
    return count == sizeof number ? std::optional(number) : std::nullopt;
}

void Supervisor::dismiss() {
    lifeline_.writing.close();
    kill(id_, SIGCONT);  // The program may have stopped its whole process group.
    TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
}

}  // namespace millstack
