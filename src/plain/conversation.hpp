#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "millstack/plain/plain.hpp"
#include "plain/word_reader.hpp"

namespace millstack::plain {

/// The words that come in, the lines that go out, and the echo of each answer. It knows no game.
class Conversation {
public:
    static constexpr std::size_t longest_echo = 40;

    Conversation(Streams streams, bool echo) : streams_(std::move(streams)), echo_(echo) {}

    std::ostream& out() { return streams_.out; }
    WordReader& words() { return words_; }

    /// Waits for input, at most for `longest`, and feeds it to the word reader. Throws Error if the input or
    /// the output has failed.
    void receive(std::optional<std::chrono::milliseconds> longest = std::nullopt);

    /// Adds a word to the echo of the answer that is being read.
    void echo(std::string_view word, std::size_t limit = longest_echo);

    /// Appends to the last echoed word. `text` must be safe to print.
    void extend_echo(std::string_view text);

    /// Prints the echo, if that is wanted.
    void end_answer();

    /// Ends the line of a prompt that gets no whole answer.
    void abandon_prompt();

    /// Ends a command's line, and answers the command in a paragraph of its own.
    void reply(std::string_view text);

    /// Writes a line to standard error.
    void warn(std::string_view text);

    /// Throws Error if the output has failed, so that a game never goes on unread.
    void flush();

private:
    Streams streams_;
    bool echo_;
    WordReader words_;
    std::vector<std::string> echoed_;
};

}  // namespace millstack::plain
