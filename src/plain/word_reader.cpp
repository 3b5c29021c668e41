#include "plain/word_reader.hpp"

#include <algorithm>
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

constexpr std::string_view blanks = " \t\v\f";
constexpr std::string_view line_ends = "\n\r";
constexpr std::string_view white_space = " \t\v\f\n\r";
constexpr std::string_view word_ends = " \t\v\f\n\r#";

bool is_one_of(std::string_view bytes, char byte) {
    return bytes.find(byte) != std::string_view::npos;
}

/// Tracks which brackets are open. Within a {comment}, only the closing brace counts.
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

void WordReader::feed(std::string_view bytes) {
    // Neither byte of a UTF-16 byte order mark can be typed, so such input is a file, and its end will come.
    if (!std::exchange(started_, true) && (bytes.starts_with('\xFF') || bytes.starts_with('\xFE')))
        utf16_.emplace();
    if (utf16_) {
        *utf16_ += bytes.substr(0, longest_utf16_input - utf16_->size());
        return;
    }
    buffer_.erase(0, std::exchange(offset_, 0));
    buffer_ += bytes;
}

void WordReader::close() {
    closed_ = true;
    if (utf16_) buffer_ = records::decode_text(*std::exchange(utf16_, std::nullopt)).text;
}

std::optional<InputWord> WordReader::next() {
    while (look_ahead() == Ahead::LineEnd && !unread().empty()) {
        ++offset_;
        line_has_word_ = false;
    }
    if (words_.empty()) return std::nullopt;
    InputWord word = std::move(words_.front());
    words_.pop_front();
    return word;
}

std::optional<InputWord> WordReader::next_joined(const Belongs& belongs) {
    std::optional<InputWord> word = next();
    while (word && word->may_be_move && word->text.size() < longest_word) {
        const Ahead ahead = look_ahead();
        if (ahead == Ahead::Unknown) put_back(*std::exchange(word, std::nullopt));
        if (ahead != Ahead::Word || !belongs(word->text, words_.front().text)) break;
        word->text += next()->text;
    }
    return word;
}

void WordReader::drop_attached() {
    while (!words_.empty() && words_.front().attached) words_.pop_front();
}

WordReader::Ahead WordReader::look_ahead() {
    while (words_.empty()) {
        if (const Ahead ahead = skip_to_word(); ahead != Ahead::Word) return ahead;
        const auto raw = take_raw_word();
        if (!raw) return Ahead::Unknown;
        const std::string text = plain_punctuation(records::decode_text(*raw).text);
        if (text.find_first_of("{([") != std::string::npos) {
            split_notation(trim(text));
        } else {
            for (const std::string_view word : words_of(text)) split_notation(word);
        }
    }
    return Ahead::Word;
}

bool WordReader::has_text() const {
    return !words_.empty() || unread().find_first_not_of(white_space) != std::string_view::npos;
}

bool WordReader::has_new_input() {
    if (line_has_word_ && look_ahead() == Ahead::LineEnd && !unread().empty()) {
        ++offset_;
        line_has_word_ = false;
    }
    return closed_ || !words_.empty() || !unread().empty();
}

std::optional<std::string> WordReader::file_name(NameEnds ends) {
    if (!words_.empty()) return next()->text;
    offset_ += std::min(unread().find_first_not_of(blanks), unread().size());
    if (ends == NameEnds::AtSpace && skip_to_word() == Ahead::LineEnd) return "";

    const std::string_view rest = unread();
    const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
    const auto end = quoted ? find_end(std::string(line_ends) + rest.front(), 1)
                            : find_end(ends == NameEnds::AtSpace ? white_space : line_ends);
    if (!end) return std::nullopt;
    offset_ += *end;
    if (!quoted) return std::string(trim(rest.substr(0, *end)));
    if (unread().starts_with(rest.front())) ++offset_;
    return std::string(rest.substr(1, *end - 1));
}

/// Drops bytes up to the first of `stops`. Returns false if that byte has not arrived.
bool WordReader::skip_to(std::string_view stops) {
    offset_ += std::min(unread().find_first_of(stops), unread().size());
    return closed_ || !unread().empty();
}

/// Passes over blanks and a #comment.
WordReader::Ahead WordReader::skip_to_word() {
    if (skipping_ == Skipping::RestOfWord && !skip_to(word_ends)) return Ahead::Unknown;
    if (skipping_ != Skipping::Comment) {
        offset_ += std::min(unread().find_first_not_of(blanks), unread().size());
        if (unread().starts_with('#')) skipping_ = Skipping::Comment;
    }
    if (skipping_ == Skipping::Comment && !skip_to(line_ends)) return Ahead::Unknown;
    skipping_ = Skipping::Nothing;
    if (unread().empty()) return closed_ ? Ahead::LineEnd : Ahead::Unknown;
    return is_one_of(line_ends, unread().front()) ? Ahead::LineEnd : Ahead::Word;
}

/// The length of the unread text up to the first of `stops`, the end of the input or the limit for a word.
/// Empty if none of those has arrived.
std::optional<std::size_t> WordReader::find_end(std::string_view stops, std::size_t from) const {
    const std::string_view text = unread().substr(0, longest_word);
    const std::size_t end = text.find_first_of(stops, from);
    if (end != std::string_view::npos) return end;
    return closed_ || text.size() == longest_word ? std::optional(text.size()) : std::nullopt;
}

/// A bracket that closes on the same line holds the words in it together. One that closes on a later line
/// doesn't, because waiting for that line would look like a hang.
std::optional<std::string> WordReader::take_raw_word() {
    const auto length = find_end(word_ends);
    if (!length) return std::nullopt;
    const std::string_view text = unread();
    Brackets brackets;
    for (const char byte : text.substr(0, *length)) brackets.add(byte);

    std::size_t end = *length;
    const auto is_whole = [&] {
        return !brackets.open() && (end == text.size() || is_one_of(word_ends, text[end]));
    };
    if (*length == longest_word) {
        skipping_ = Skipping::RestOfWord;
    } else {
        while (!is_whole() && end < std::min(text.size(), *length + longest_annotation) &&
               !is_one_of(line_ends, text[end]))
            brackets.add(text[end++]);
        if (end == text.size() && !closed_) return std::nullopt;
        if (!is_whole()) end = *length;
    }
    offset_ += end;
    return std::string(text.substr(0, end));
}

void WordReader::split_notation(std::string_view text) {
    const auto words = notation_in(text);
    // A file passes over a stray "?" or ",". At a prompt it may be the whole answer, which must be refused.
    const std::string_view ignorable = line_has_word_ ? "{($," : "{(";
    line_has_word_ = true;
    if (!words || (words->empty() && !is_one_of(ignorable, text.front())))
        return words_.push_back({std::string(text)});
    for (const records::Word& word : *words) words_.push_back({word.text, true, &word != words->data()});
}

}  // namespace millstack::plain
