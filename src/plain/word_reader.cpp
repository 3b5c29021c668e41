#include "plain/word_reader.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "millstack/records/encoding.hpp"
#include "millstack/records/move_reader.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {
namespace {

constexpr std::size_t longest_word = 1 << 20;
constexpr std::size_t longest_utf16_input = 16 << 20;
constexpr std::size_t longest_annotation = 1000;

bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == EOF;
}

bool is_blank(int byte) {
    return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f';
}

bool ends_word(int byte) {
    return is_blank(byte) || ends_line(byte) || byte == '#';
}

/// The brackets of a text that is read byte by byte. Within a {comment} only its own closing one counts.
struct Brackets {
    int variations = 0;
    bool in_comment = false;
    bool in_tag = false;  ///< A tag is refused, but its words must not be played.

    void add(char byte) {
        if (byte == '{' || byte == '}') in_comment = byte == '{';
        if (!in_comment && (byte == '[' || byte == ']')) in_tag = byte == '[';
        if (!in_comment) variations += byte == '(' ? 1 : byte == ')' && variations > 0 ? -1 : 0;
    }
    bool open() const { return in_comment || in_tag || variations > 0; }
};

/// Empty unless all of the text is moves and annotations.
std::optional<std::vector<records::Word>> notation_in(std::string_view text) try {
    std::vector<records::Word> words = records::words_in(text);
    if (!std::ranges::all_of(words,
                             [](const records::Word& word) { return mentions_in(word.text).has_value(); }))
        return std::nullopt;
    return words;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

int WordReader::peek() {
    return unread_.empty() ? in_->sgetc() : static_cast<unsigned char>(unread_.front());
}

int WordReader::take() {
    if (unread_.empty()) return in_->sbumpc();
    const int byte = peek();
    unread_.pop_front();
    return byte;
}

/// Consumes bytes up to the one that `stops`, and keeps the first `limit` of them.
template <class Stops>
std::string WordReader::read_until(Stops stops, std::size_t limit) {
    std::string bytes;
    for (int byte = peek(); byte != EOF && !stops(byte); byte = peek()) {
        if (bytes.size() < limit) bytes += static_cast<char>(byte);
        take();
    }
    return bytes;
}

void WordReader::decode_if_utf16() {
    // Neither byte of a UTF-16 byte-order mark can be typed, so such input is a file and can be read whole.
    if (peek() != 0xFF && peek() != 0xFE) return;
    decoded_.str(records::decode_text(read_until([](int) { return false; }, longest_utf16_input)).text);
    in_ = &decoded_;
}

/// False if the line ends first.
bool WordReader::skip_to_word() {
    read_until([](int byte) { return !is_blank(byte); }, 0);
    if (peek() == '#') read_until(ends_line, 0);
    return !ends_line(peek());
}

/// A bracket that closes on its own line holds words together. To wait for a later line would look like a
/// hang.
std::string WordReader::raw_word() {
    std::string word = read_until(ends_word, longest_word);
    Brackets brackets;
    for (const char byte : word) brackets.add(byte);
    std::string more;
    while (!ends_line(peek()) && more.size() < longest_annotation &&
           (brackets.open() || !ends_word(peek()))) {
        more += static_cast<char>(take());
        brackets.add(more.back());
    }
    if (!brackets.open() && ends_word(peek())) return word + more;
    unread_.insert(unread_.begin(), more.begin(), more.end());
    return word;
}

bool WordReader::at_line_end() {
    while (pending_.empty() && skip_to_word()) {
        const std::string text = plain_punctuation(records::decode_text(raw_word()).text);
        if (text.find_first_of("{([") != std::string::npos) {
            take_apart(trim(text));
        } else {
            for (const std::string_view word : words_of(text)) take_apart(word);
        }
    }
    return pending_.empty();
}

std::optional<InputWord> WordReader::next() {
    if (!std::exchange(started_, true)) decode_if_utf16();
    for (; at_line_end(); line_has_word_ = false) {
        if (take() == EOF) return std::nullopt;
    }
    InputWord word = std::move(pending_.front());
    pending_.pop_front();
    return word;
}

void WordReader::drop_attached() {
    while (!pending_.empty() && pending_.front().attached) pending_.pop_front();
}

void WordReader::take_apart(std::string_view text) {
    const auto words = notation_in(text);
    // A file passes over a stray "?" or ",". At a prompt it may be all of an answer, and gets its refusal.
    const std::string_view ignorable = line_has_word_ ? "{($," : "{(";
    line_has_word_ = true;
    if (!words || (words->empty() && ignorable.find(text.front()) == std::string_view::npos))
        return pending_.push_back({std::string(text)});
    for (const records::Word& word : *words) pending_.push_back({word.text, true, &word != words->data()});
}

bool WordReader::has_waiting_input() {
    constexpr std::size_t longest_look_ahead = 100;
    const auto is_space = [](int byte) { return is_blank(byte) || ends_line(byte); };
    if (!pending_.empty() || !std::ranges::all_of(unread_, is_space)) return true;
    while (in_->in_avail() > 0 && unread_.size() < longest_look_ahead) {
        if (!is_space(in_->sgetc())) return true;
        unread_.push_back(static_cast<char>(in_->sbumpc()));
    }
    return false;
}

std::string WordReader::file_name(NameEnds ends) {
    if (!pending_.empty()) return next()->text;
    read_until([](int byte) { return !is_blank(byte); }, 0);
    if (ends == NameEnds::AtSpace && !skip_to_word()) return "";
    const int quote = peek();
    if (quote != '"' && quote != '\'') {
        const auto ends_name = [&](int byte) {
            return ends_line(byte) || (ends == NameEnds::AtSpace && is_blank(byte));
        };
        return std::string(trim(read_until(ends_name, longest_word)));
    }
    take();
    std::string name = read_until([&](int byte) { return byte == quote || ends_line(byte); }, longest_word);
    if (peek() == quote) take();
    return name;
}

}  // namespace millstack::plain
