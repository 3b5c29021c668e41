#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "millstack/support/pipe.hpp"

namespace millstack::bots {

/// Another program, with its three standard streams in our hands. It and all that it starts are killed when
/// this is destroyed, or when Millstack ends in any way at all.
class Process {
public:
    static constexpr std::size_t longest_line = 1000;

    /// Throws Error if it can't be started.
    explicit Process(std::span<const std::string> command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Never blocks: what the program isn't ready for is sent during listen().
    void say(std::string_view lines);

    /// Ends its input, and waits at most so long for its output to end too.
    void await_end(std::chrono::milliseconds patience);

    struct Heard {
        enum class Kind : std::uint8_t { Line, Flood, Silence, End };

        Kind kind;
        std::string text;  ///< The line, or what there is of one.
    };

    /// Waits for a line that isn't blank, at most so long and until a stop is requested.
    Heard listen(std::chrono::milliseconds patience, const std::stop_token& stop = {});

    /// After its output has ended: "ended with status 3" or "was killed by signal 11 (Segmentation fault)".
    std::string how_it_ended();

    /// The last line that it wrote to its standard error, if there is one.
    std::string_view last_complaint() const;

private:
    std::optional<Heard> take_line();
    void exchange(std::chrono::milliseconds patience);

    Pipe input_;
    Pipe output_;
    Pipe errors_;
    Pipe lifeline_;
    pid_t watchdog_ = 0;
    pid_t program_ = 0;
    std::string unsent_;
    std::string unread_;
    std::string complaints_;
};

}  // namespace millstack::bots
