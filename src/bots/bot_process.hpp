#pragma once

#include <stop_token>

#include "millstack/support/process.hpp"

namespace millstack::bots {

/// A running bot, whose output is read one line at a time.
class BotProcess {
public:
    static constexpr std::size_t longest_line = 1000;

    /// Throws Error if it can't be started.
    explicit BotProcess(const Command& command) : process_(command) {}

    void write(std::string_view lines) { process_.write(lines); }

    struct Output {
        enum class Kind : std::uint8_t { Line, Flood, Silence, End };

        Kind kind;
        std::string text;  ///< The line, or what there is of one.
    };

    /// Waits for a line that isn't blank, at most so long and until a stop is requested.
    Output read_line(std::chrono::milliseconds longest, const std::stop_token& stop = {});

    /// Ends its input, and waits at most so long for its output to end too.
    void await_end(std::chrono::milliseconds longest);

    /// After its output has ended, a clause such as "ended with status 3".
    std::string how_it_ended();

    std::string last_words() const { return process_.last_words(); }

private:
    std::optional<Output> take_line();

    Process process_;
    std::string unread_;
};

}  // namespace millstack::bots
