#include "bots/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace millstack::bots {
namespace {

using namespace std::chrono_literals;

/// Starts a program in a process group, or in a new one if that is 0. `streams` become its standard streams.
pid_t spawn(std::vector<std::string> words, const std::array<const Descriptor*, 3>& streams, pid_t group) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = 0; stream < 3; ++stream)
        posix_spawn_file_actions_adddup2(&files, streams[stream]->number(), stream);

    sigset_t all_signals;
    sigfillset(&all_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all_signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error == 0) return child;
    const std::string program = printable(words[0], 200);
    std::error_code unknown;
    const bool is_here = error == ENOENT && program.find('/') == std::string::npos &&
                         std::filesystem::exists(words[0], unknown);
    throw Error(fmt::format("can't start {}: {}", program,
                            is_here ? "for a program in this folder, write ./" + program
                                    : std::generic_category().message(error)));
}

/// Closes the stream at its end.
void read_some(Descriptor& stream, std::string& text) {
    std::array<char, 4096> bytes;
    const ssize_t count = read(stream.number(), bytes.data(), bytes.size());
    if (count > 0) text.append(bytes.data(), count);
    if (count == 0) stream.close();
}

}  // namespace

Process::Process(std::span<const std::string> command) {
    // The watchdog leads the program's process group. However Millstack ends, that closes the lifeline, and
    // the watchdog then kills the group, and any that the program has made for itself.
    constexpr auto script = "trap '' HUP; read program; read end; kill -KILL -$program; kill -KILL 0";
    const Descriptor nowhere("/dev/null", O_WRONLY);
    watchdog_ = spawn({"/bin/sh", "-c", script}, {&lifeline_.reading, &nowhere, &nowhere}, 0);
    setpgid(watchdog_, watchdog_);  // As a shell does, since spawning may return before the group exists.
    try {
        program_ = spawn({command.begin(), command.end()},
                         {&input_.reading, &output_.writing, &errors_.writing}, watchdog_);
    } catch (const Error&) {
        kill(watchdog_, SIGKILL);
        waitpid(watchdog_, nullptr, 0);
        throw;
    }
    const std::string number = fmt::format("{}\n", program_);
    std::ignore = ::write(lifeline_.writing.number(), number.data(), number.size());
    // We keep the reading end of its input, so that writing never raises SIGPIPE.
    never_block(input_.writing);
    output_.writing.close();
    errors_.writing.close();
}

Process::~Process() {
    for (const pid_t victim : {-watchdog_, -program_, program_}) kill(victim, SIGKILL);
    waitpid(program_, nullptr, 0);
    waitpid(watchdog_, nullptr, 0);
}

void Process::write(std::string_view lines) {
    unsent_ += lines;
    const ssize_t count = ::write(input_.writing.number(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
}

Process::Output Process::read_line(std::chrono::milliseconds longest, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + longest;
    // The pipe is read once more after the deadline, so that an answer counts even if we were suspended
    // meanwhile.
    for (bool last_look = false;;) {
        if (auto output = take_line()) return *output;
        if (!output_.reading)
            return {trim(unread_).empty() ? Output::Kind::End : Output::Kind::Line,
                    std::exchange(unread_, {})};
        if (last_look) return {Output::Kind::Silence, unread_};
        last_look = std::chrono::steady_clock::now() >= deadline || stop.stop_requested();
        exchange(last_look ? 0ms : 10ms);
    }
}

void Process::await_end(std::chrono::milliseconds longest) {
    input_.writing.close();
    for (const auto deadline = std::chrono::steady_clock::now() + longest;
         output_.reading && std::chrono::steady_clock::now() < deadline; unread_.clear())
        exchange(10ms);
}

/// Blank lines count towards the length of the next line, so that a flood of them is noticed.
std::optional<Process::Output> Process::take_line() {
    const std::size_t end = unread_.find('\n', unread_.find_first_not_of(" \t\r\n"));
    if (std::min(end, unread_.size()) > longest_line) return Output{Output::Kind::Flood, unread_};
    if (end == std::string::npos) return std::nullopt;
    Output output{Output::Kind::Line, unread_.substr(0, end)};
    unread_.erase(0, end + 1);
    return output;
}

void Process::exchange(std::chrono::milliseconds longest) {
    std::array<pollfd, 3> streams{{{unsent_.empty() ? -1 : input_.writing.number(), POLLOUT},
                                   {output_.reading.number(), POLLIN},
                                   {errors_.reading.number(), POLLIN}}};
    if (poll(streams.data(), streams.size(), static_cast<int>(longest.count())) <= 0) return;
    if (streams[0].revents != 0) write("");
    if (streams[1].revents != 0) read_some(output_.reading, unread_);
    if (streams[2].revents != 0) read_some(errors_.reading, error_text_);
    if (error_text_.size() > longest_line) error_text_.erase(0, error_text_.size() - longest_line);
}

std::string Process::how_it_ended() {
    // WNOWAIT leaves it for the destructor, so that its number can't pass to another process meanwhile.
    siginfo_t end{};
    for (int tries = 0; tries < 100 && end.si_pid == 0; ++tries) {
        waitid(P_PID, program_, &end, WEXITED | WNOHANG | WNOWAIT);
        exchange(2ms);
    }
    if (end.si_pid == 0) return "closed its output";
    if (end.si_code == CLD_EXITED) return fmt::format("ended with status {}", end.si_status);
    return fmt::format("was killed by signal {} ({})", end.si_status, strsignal(end.si_status));
}

std::string_view Process::last_error_line() const {
    return trim(split(trim(error_text_), '\n').back());
}

}  // namespace millstack::bots
