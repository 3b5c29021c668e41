#pragma once

#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "millstack/plain/plain.hpp"
#include "plain/watched_input.hpp"
#include "plain/word_reader.hpp"

namespace millstack::plain {

/// The words that come in and the lines that go out, with the echo between them. It knows no game.
class Conversation {
public:
    static constexpr std::size_t longest_echo = 40;

    Conversation(const Streams& streams, bool echo)
        : streams_(streams), echo_(echo), input_(*streams.in.rdbuf()) {}

    std::ostream& out() { return streams_.out; }
    WatchedInput& input() { return input_; }
    WordReader& words() { return words_; }

    /// Notes a word of the answer that is being read, for the echo.
    void heard(std::string_view text, std::size_t limit = longest_echo);

    /// Adds to the last of those words. `text` must be safe to print.
    void heard_more(std::string_view text);

    void end_answer();

    /// Ends the line of a prompt that gets no whole answer.
    void break_off();

    /// Ends a command's line and answers it in a paragraph of its own.
    void reply(std::string_view text);

    /// A line on standard error.
    void complain(std::string_view text);

    /// Throws Error if the output has failed. Endless input would otherwise be refused for ever.
    void require_output() const;

private:
    Streams streams_;
    bool echo_;
    WatchedInput input_;
    WordReader words_{input_};
    std::vector<std::string> heard_;
};

}  // namespace millstack::plain
