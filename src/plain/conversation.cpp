#include "plain/conversation.hpp"

#include <ostream>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {

void Conversation::heard(std::string_view text, std::size_t limit) {
    heard_.push_back(printable(text, limit));
}

void Conversation::heard_more(std::string_view text) {
    heard_.back() += text;
}

void Conversation::end_answer() {
    if (echo_) out() << join(heard_, " ") << '\n';
    heard_.clear();
}

void Conversation::break_off() {
    out() << (echo_ ? join(heard_, " ") : "") << std::endl;
    heard_.clear();
}

void Conversation::reply(std::string_view text) {
    end_answer();
    out() << '\n' << text << "\n\n";
}

void Conversation::complain(std::string_view text) {
    streams_.errors << "millstack: " << text << '\n';
}

void Conversation::require_output() const {
    if (!streams_.out) throw Error("the output could not be written");
}

}  // namespace millstack::plain
