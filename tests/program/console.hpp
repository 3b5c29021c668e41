#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "records/scratch.hpp"

struct VTerm;

namespace millstack::test {

namespace key {
inline const std::string up = "\x1bOA";
inline const std::string down = "\x1bOB";
inline const std::string right = "\x1bOC";
inline const std::string left = "\x1bOD";
inline const std::string enter = "\r";
inline const std::string escape = "\x1b";

/// A press and a release of the left button. Columns and rows count from 0.
std::string click(int column, int row);

/// A press of it at one column and row, a move to another, and a release there.
std::string drag(std::pair<int, int> from, std::pair<int, int> to);

std::string paste(std::string_view text);
}  // namespace key

/// OSC 11, which asks a terminal for its background colour.
inline constexpr std::string_view background_request = "\x1b]11;?\a";

std::string background_answer(std::string_view colour, std::string_view terminator = "\a");

struct Launch {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;  ///< NAME=value, on top of a UTF-8 xterm with an empty home.
    int columns = 80;
    int rows = 24;
    bool ignore_hang_up = false;
    std::string shell_then;  ///< What a shell with job control runs once the program has ended or stopped.
    std::string program = MILLSTACK_BINARY;
    std::string background = "rgb:0000/0000/0000";  ///< The answer to OSC 11. If empty, none is given.
};

/// A program in a real pseudo-terminal, whose screen libvterm keeps.
class Console {
public:
    explicit Console(const Launch& launch);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    void send(std::string_view bytes);
    void resize(int columns, int rows);
    void signal(int number) const;

    /// For a program that a shell has started.
    void signal_foreground(int number) const;

    /// Takes no more output, as a frozen window or a dead link does.
    void stall() const;

    /// Closes the terminal's window.
    void hang_up();

    /// Takes in what the program writes within `patience`. Returns the number of bytes.
    std::size_t read(std::chrono::milliseconds patience);

    /// Sends nothing for this long, and reads meanwhile.
    void pause(std::chrono::milliseconds length);

    /// Each reads until the condition holds, and gives up after a time that only a hang would need.
    bool until(const std::function<bool()>& condition);
    bool shows(std::string_view text);
    bool stops_showing(std::string_view text);

    /// The exit status, or 128 plus the signal that ended it. Empty if it doesn't end.
    std::optional<int> exit_status();
    bool running();

    std::string screen() const;

    /// Column and row of the first cell of `text`, which must be on the screen.
    std::pair<int, int> find(std::string_view text) const;

    /// The background of a cell, as 0xRRGGBB.
    int background(std::pair<int, int> place) const;

    /// Everything that the program has written.
    const std::string& output() const { return output_; }

    /// Whether the modes, the screen, the cursor, the mouse and pastes are as a shell expects them.
    bool restored() const;

    /// Stops keeping the screen, for input so wild that the emulator might be what breaks.
    void emulate(bool on) { emulating_ = on; }

    pid_t pid() const { return pid_; }

private:
    void answer_requests();

    Scratch home_;
    int master_ = -1;
    pid_t pid_ = -1;
    std::optional<int> status_;
    VTerm* terminal_;
    std::string output_;
    std::size_t fed_ = 0;
    std::string background_;
    std::size_t searched_ = 0;  ///< How much of the output has been searched for requests.
    bool emulating_ = true;
};

/// Not every system has a device that is always full.
inline bool lacks_full_device() {
    return !std::filesystem::exists("/dev/full");
}

struct Result {
    int status;
    std::string out;
    std::string errors;
};

/// Runs the program through the shell with `input` on a pipe.
Result run(std::string_view arguments, std::string_view input = "");

/// As one word for that shell.
inline std::string quoted_path(const std::filesystem::path& path) {
    return '\'' + path.string() + '\'';
}

std::string contents(const std::filesystem::path& file);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace millstack::test
