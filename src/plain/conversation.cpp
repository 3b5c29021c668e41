#include "plain/conversation.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {

void Conversation::receive(std::optional<std::chrono::milliseconds> longest) {
    flush();
    try {
        if (const auto bytes = streams_.read(longest)) bytes->empty() ? words_.close() : words_.feed(*bytes);
    } catch (const Error&) {
        abandon_prompt();
        throw;
    }
}

void Conversation::echo(std::string_view word, std::size_t limit) {
    echoed_.push_back(printable(word, limit));
}

void Conversation::extend_echo(std::string_view text) {
    echoed_.back() += text;
}

void Conversation::end_answer() {
    if (echo_) out() << join(echoed_, " ") << '\n';
    echoed_.clear();
}

void Conversation::abandon_prompt() {
    out() << (echo_ ? join(echoed_, " ") : "") << std::endl;
    echoed_.clear();
}

void Conversation::reply(std::string_view text) {
    end_answer();
    out() << '\n' << text << "\n\n";
}

void Conversation::warn(std::string_view text) {
    streams_.errors << "millstack: " << text << '\n';
}

void Conversation::flush() {
    if (!out().flush()) throw Error("the output could not be written");
}

}  // namespace millstack::plain
