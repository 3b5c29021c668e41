#include "millstack/support/process.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>

#include <cstring>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "support/supervisor.hpp"

namespace millstack {
namespace {

/// A pseudo-terminal that passes every byte through unchanged.
Pipe raw_terminal() {
    Descriptor master("/dev/ptmx", O_RDWR);
    if (!master || unlockpt(master.number()) != 0)
        throw Error("can't open a pseudo-terminal: " + std::generic_category().message(errno));
    Descriptor slave(ioctl(master.number(), TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC));
    termios modes{};
    check_system_call(tcgetattr(slave.number(), &modes) == 0);
    cfmakeraw(&modes);
    check_system_call(tcsetattr(slave.number(), TCSANOW, &modes) == 0);
    return {std::move(master), std::move(slave)};
}

/// Closes the stream at its end. There a terminal gives an error, where a pipe gives no bytes.
std::string read_some(Descriptor& stream) {
    std::array<char, 4096> bytes;
    const ssize_t count = TEMP_FAILURE_RETRY(read(stream.number(), bytes.data(), bytes.size()));
    if (count > 0) return {bytes.data(), static_cast<std::size_t>(count)};
    stream.close();
    return "";
}

}  // namespace

Process::Process(const Command& command, OutputKind kind)
    : output_(kind == OutputKind::Terminal ? raw_terminal() : Pipe()),
      supervisor_(std::make_unique<Supervisor>(
          command,
          Supervisor::Streams{input_.reading.number(), output_.writing.number(), errors_.writing.number()})) {
    // We keep the reading end of its input, so that writing never raises SIGPIPE.
    never_block(input_.writing);
    output_.writing.close();
    errors_.writing.close();
}

Process::~Process() = default;

void Process::write(std::string_view bytes) {
    unsent_ += bytes;
    const ssize_t count = ::write(input_.writing.number(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
    if (input_ends_ && unsent_.empty()) input_.writing.close();
}

void Process::end_input() {
    input_ends_ = true;
    write("");
}

std::string Process::read(std::chrono::milliseconds longest) {
    constexpr std::size_t most_error_text = 4000;
    std::array<pollfd, 4> events{{{unsent_.empty() ? -1 : input_.writing.number(), POLLOUT},
                                  {errors_.reading.number(), POLLIN},
                                  {status_ ? -1 : supervisor_->descriptor(), POLLIN},
                                  {output_.reading.number(), POLLIN}}};
    if (poll(events.data(), events.size(), static_cast<int>(longest.count())) <= 0) return "";
    const auto& [input, errors, ending, output] = events;
    if (input.revents != 0) write("");
    if (errors.revents != 0) {
        const std::string text = read_some(errors_.reading);
        error_bytes_ += text.size();
        error_text_ += text;
        if (error_text_.size() > most_error_text) error_text_.erase(0, error_text_.size() - most_error_text);
    }
    if (ending.revents != 0) status_ = supervisor_->await_status();
    return output.revents != 0 ? read_some(output_.reading) : "";
}

bool Process::was_killed() const {
    return status_ && WIFSIGNALED(*status_);
}

std::string Process::how_it_ended() const {
    const int status = status_.value();
    if (!was_killed()) return fmt::format("ended with status {}", WEXITSTATUS(status));
    return fmt::format("was killed by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

std::string Process::last_words() const {
    std::vector<std::string_view> lines = split(trim(error_text_), '\n');
    while (lines.back().starts_with("\tat ")) lines.pop_back();  // Java's stack trace follows the cause.
    const std::string_view line = trim(lines.back());
    return line.empty() ? "" : fmt::format(", after writing \"{}\"", printable(line, 200));
}

}  // namespace millstack
