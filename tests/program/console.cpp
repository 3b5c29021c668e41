#include "program/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include <csignal>
#include <sstream>

#include "millstack/support/descriptor.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::test {
namespace {

using namespace std::chrono_literals;

int status_of(int raw) {
    return WIFSIGNALED(raw) ? 128 + WTERMSIG(raw) : WEXITSTATUS(raw);
}

/// Makes it the controlling terminal of a new session, and the standard streams.
void take_control_of(const Descriptor& terminal) {
    setsid();
    ioctl(terminal.number(), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(terminal.number(), stream);
}

[[noreturn]] void become(const Launch& launch, const std::string& home) {
    for (const char* name : {"NO_COLOR", "COLORTERM", "COLORFGBG", "LC_CTYPE", "LANG", "ESCDELAY", "LINES",
                             "COLUMNS", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        unsetenv(name);
    std::vector<std::string> settings{"TERM=xterm-256color", "LC_ALL=C.UTF-8", "MILLSTACK_LOOPBACK=1",
                                      "HOME=" + home};
    settings.insert(settings.end(), launch.environment.begin(), launch.environment.end());
    for (std::string& setting : settings) putenv(setting.data());
    for (const int signal : {SIGINT, SIGQUIT, SIGTSTP, SIGPIPE}) std::signal(signal, SIG_DFL);
    std::signal(SIGHUP, launch.ignore_hang_up ? SIG_IGN : SIG_DFL);

    std::vector<std::string> words{launch.program};
    if (!launch.shell_then.empty())
        words = {"bash", "-mc", R"("$0" "$@"; )" + launch.shell_then, launch.program};
    words.insert(words.end(), launch.arguments.begin(), launch.arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    if (chdir(home.c_str()) == 0) execvp(argv[0], argv.data());
    _exit(127);
}

/// libvterm 0.1 loses a character that is split between two writes.
std::size_t whole_characters(std::string_view bytes) {
    std::size_t start = bytes.size();
    while (start > 0 && (bytes[start - 1] & 0xC0) == 0x80) --start;
    if (start == 0) return bytes.size();
    const auto expected =
        static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[start - 1])));
    return bytes.size() - (start - 1) < expected ? start - 1 : bytes.size();
}

}  // namespace

std::string contents(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

std::string key::click(int column, int row) {
    const std::string place = fmt::format("\x1b[<0;{};{}", column + 1, row + 1);
    return fmt::format("{}M{}m", place, place);
}

std::string key::drag(std::pair<int, int> from, std::pair<int, int> to) {
    const auto report = [](int button, std::pair<int, int> at) {
        return fmt::format("\x1b[<{};{};{}", button, at.first + 1, at.second + 1);
    };
    return fmt::format("{}M{}M{}m", report(0, from), report(32, to), report(0, to));
}

std::string key::paste(std::string_view text) {
    return fmt::format("\x1b[200~{}\x1b[201~", text);
}

std::string background_answer(std::string_view colour, std::string_view terminator) {
    return fmt::format("\x1b]11;{}{}", colour, terminator);
}

Console::Console(const Launch& launch)
    : terminal_(vterm_new(launch.rows, launch.columns)), background_(launch.background) {
    vterm_set_utf8(terminal_, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal_), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal_), 1);

    master_ = posix_openpt(O_RDWR | O_NOCTTY);
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0)
        throw std::runtime_error("can't make a pseudo-terminal");
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    const Descriptor terminal(ptsname(master_), O_RDWR);
    const winsize size{static_cast<unsigned short>(launch.rows), static_cast<unsigned short>(launch.columns)};
    ioctl(terminal.number(), TIOCSWINSZ, &size);

    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("can't start a process");
    if (pid_ == 0) {
        take_control_of(terminal);
        become(launch, home_.folder());
    }
    fcntl(master_, F_SETFL, O_NONBLOCK);
}

Console::~Console() {
    if (running()) {
        signal(SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    hang_up();
    vterm_free(terminal_);
}

void Console::send(std::string_view bytes) {
    until([&] {
        if (const auto written = write(master_, bytes.data(), bytes.size()); written > 0)
            bytes.remove_prefix(written);
        return bytes.empty() || !running();
    });
}

void Console::resize(int columns, int rows) {
    // A fresh emulator, since old libvterms crash when they shrink. The program must repaint anyway.
    vterm_free(terminal_);
    terminal_ = vterm_new(std::max(rows, 2), std::max(columns, 2));
    vterm_set_utf8(terminal_, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal_), 1);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
    ioctl(master_, TIOCSWINSZ, &size);
    signal(SIGWINCH);  // The kernel sends none if the size is the same.
}

void Console::signal(int number) const {
    kill(pid_, number);
}

void Console::signal_foreground(int number) const {
    const pid_t job = tcgetpgrp(master_);
    if (job <= 0) throw std::runtime_error("no job has the terminal");
    kill(job, number);
}

void Console::stall() const {
    const Descriptor terminal(ptsname(master_), O_RDWR);
    if (tcflow(terminal.number(), TCOOFF) != 0) throw std::runtime_error("can't stop the terminal's output");
}

void Console::hang_up() {
    if (master_ >= 0) close(master_);
    master_ = -1;
}

std::size_t Console::read(std::chrono::milliseconds patience) {
    pollfd source{master_, POLLIN};
    poll(&source, 1, static_cast<int>(patience.count()));
    const std::size_t before = output_.size();
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = ::read(master_, bytes.data(), bytes.size())) > 0;)
        output_.append(bytes.data(), count);

    const std::size_t whole = whole_characters(std::string_view(output_).substr(fed_));
    if (emulating_) vterm_input_write(terminal_, output_.data() + fed_, whole);
    fed_ += whole;
    if (!background_.empty()) answer_requests();
    return output_.size() - before;
}

void Console::answer_requests() {
    for (std::size_t at = 0; (at = output_.find(background_request, searched_)) != std::string::npos;) {
        searched_ = at + background_request.size();
        const std::string answer = background_answer(background_);
        [[maybe_unused]] const auto written = write(master_, answer.data(), answer.size());
    }
    // The last few bytes may begin a request.
    if (output_.size() > searched_ + background_request.size())
        searched_ = output_.size() - background_request.size();
}

void Console::pause(std::chrono::milliseconds length) {
    const auto end = std::chrono::steady_clock::now() + length;
    until([&] { return std::chrono::steady_clock::now() >= end; });
}

bool Console::until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        const bool was_running = running();
        if (read(5ms) == 0 && !was_running) return condition();
    }
    return true;
}

bool Console::shows(std::string_view text) {
    return until([&] { return contains(screen(), text); });
}

bool Console::stops_showing(std::string_view text) {
    return until([&] { return !contains(screen(), text); });
}

bool Console::running() {
    int raw = 0;
    if (!status_ && waitpid(pid_, &raw, WNOHANG) == pid_) status_ = status_of(raw);
    return !status_;
}

std::optional<int> Console::exit_status() {
    until([&] { return !running(); });
    read(0ms);
    return status_;
}

std::string Console::screen() const {
    int rows = 0;
    int columns = 0;
    vterm_get_size(terminal_, &rows, &columns);
    std::u32string text;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            VTermScreenCell cell{};
            vterm_screen_get_cell(vterm_obtain_screen(terminal_), {row, column}, &cell);
            if (cell.chars[0] != UINT32_MAX) text += cell.chars[0] == 0 ? U' ' : cell.chars[0];
        }
        text += U'\n';
    }
    return to_utf8(text);
}

std::pair<int, int> Console::find(std::string_view text) const {
    const std::string shown = screen();
    const auto lines = split(shown, '\n');
    for (int row = 0; row < std::ssize(lines); ++row) {
        if (const auto column = from_utf8(lines[row]).find(from_utf8(text)); column != std::u32string::npos) {
            return {static_cast<int>(column), row};
        }
    }
    throw std::runtime_error(fmt::format("{} is not on the screen:\n{}", text, shown));
}

int Console::background(std::pair<int, int> place) const {
    const VTermScreen* screen = vterm_obtain_screen(terminal_);
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen, {place.second, place.first}, &cell);
    vterm_screen_convert_color_to_rgb(screen, &cell.bg);
    return cell.bg.rgb.red << 16 | cell.bg.rgb.green << 8 | cell.bg.rgb.blue;
}

bool Console::restored() const {
    const auto ends_as = [&](std::string_view mode, char normal) {
        const std::size_t last = output_.rfind(fmt::format("\x1b[?{}", mode));
        return last == std::string::npos || output_[last + 3 + mode.size()] == normal;
    };
    termios modes{};
    tcgetattr(master_, &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 && (modes.c_iflag & IXON) != 0 &&
           ends_as("1049", 'l') && ends_as("25", 'h') && ends_as("1000", 'l') && ends_as("1002", 'l') &&
           ends_as("1006", 'l') && ends_as("2004", 'l');
}

Result run(std::string_view arguments, std::string_view input) {
    const Scratch scratch;
    const std::string folder = scratch.folder();
    scratch.put("in", input);
    const std::string command =
        fmt::format("cd '{}{}{} >out 2>errors", folder, "' && cat in | '" MILLSTACK_BINARY "' ", arguments);
    const int status = status_of(std::system(command.c_str()));
    return {status, contents(scratch / "out"), contents(scratch / "errors")};
}

}  // namespace millstack::test
