#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "millstack/support/pipe.hpp"

namespace millstack::bots {

/// A child process, with pipes to its three standard streams. It and all that it starts are killed when
/// this is destroyed, or when Millstack ends in any way at all.
class Process {
public:
    static constexpr std::size_t longest_line = 1000;

    /// Throws Error if it can't be started.
    explicit Process(std::span<const std::string> command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Never blocks: what the program isn't ready for is sent during read_line().
    void write(std::string_view lines);

    /// Ends its input, and waits at most so long for its output to end too.
    void await_end(std::chrono::milliseconds longest);

    struct Output {
        enum class Kind : std::uint8_t { Line, Flood, Silence, End };

        Kind kind;
        std::string text;  ///< The line, or what there is of one.
    };

    /// Waits for a line that isn't blank, at most so long and until a stop is requested.
    Output read_line(std::chrono::milliseconds longest, const std::stop_token& stop = {});

    /// After its output has ended: "ended with status 3" or "was killed by signal 11 (Segmentation fault)".
    std::string how_it_ended();

    /// The last line that it wrote to its standard error, if there is one.
    std::string_view last_error_line() const;

private:
    std::optional<Output> take_line();
    void exchange(std::chrono::milliseconds longest);

    Pipe input_;
    Pipe output_;
    Pipe errors_;
    Pipe lifeline_;
    pid_t watchdog_ = 0;
    pid_t program_ = 0;
    std::string unsent_;
    std::string unread_;
    std::string error_text_;
};

}  // namespace millstack::bots
