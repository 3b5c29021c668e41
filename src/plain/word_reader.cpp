#include "plain/word_reader.hpp"

#include <cstdio>
#include <utility>

#include "millstack/records/encoding.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {
namespace {

constexpr std::size_t longest_word = 1 << 20;
constexpr std::size_t longest_utf16_input = 16 << 20;
constexpr std::size_t longest_echo = 40;

bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == EOF;
}

bool is_blank(int byte) {
    return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f';
}

/// Consumes bytes up to the one that `stops`, and keeps the first `limit` of them.
template <class Stops>
std::string read_until(std::streambuf& in, Stops stops, std::size_t limit) {
    std::string bytes;
    for (int byte = in.sgetc(); byte != EOF && !stops(byte); byte = in.snextc()) {
        if (bytes.size() < limit) bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

void WordReader::decode_if_utf16() {
    // Neither byte of a UTF-16 byte-order mark can be typed, so such input is a file and can be read whole.
    if (in_->sgetc() != 0xFF && in_->sgetc() != 0xFE) return;
    decoded_.str(records::decode_text(read_until(
        *in_, [](int) { return false; }, longest_utf16_input)));
    in_ = &decoded_;
}

bool WordReader::at_line_end() {
    if (!pending_.empty()) return false;
    read_until(
        *in_, [](int byte) { return !is_blank(byte); }, 0);
    if (in_->sgetc() == '#') read_until(*in_, ends_line, 0);
    return ends_line(in_->sgetc());
}

std::string WordReader::raw_word() {
    return read_until(
        *in_, [](int byte) { return is_blank(byte) || ends_line(byte) || byte == '#'; }, longest_word);
}

std::optional<InputWord> WordReader::next() {
    if (!std::exchange(started_, true)) decode_if_utf16();
    while (pending_.empty()) {
        if (at_line_end() && in_->sbumpc() == EOF) return std::nullopt;
        const std::string text = plain_punctuation(records::decode_text(raw_word()));
        for (const std::string_view word : words_of(text)) take_apart(word);
    }
    InputWord word = std::move(pending_.front());
    pending_.pop_front();
    return word;
}

void WordReader::take_apart(std::string_view word) {
    const auto mentions = mentions_in(word);
    if (!mentions) {
        pending_.push_back({printable(word, longest_echo)});
        loose_joint_ = Joint::Gap;
        return;
    }
    const std::string lower = lowercase(word);
    std::size_t offset = 0;
    for (const Mention& mention : *mentions) {
        if (mention.joint != Joint::Gap) loose_joint_ = mention.joint;
        if (mention.name.empty()) continue;
        const bool attached = offset > 0;
        offset = lower.find(mention.name, offset);
        pending_.push_back({printable(word.substr(offset, mention.name.size()), longest_echo),
                            std::exchange(loose_joint_, Joint::Gap), attached});
        offset += mention.name.size();
    }
}

const InputWord* WordReader::attached() const {
    return !pending_.empty() && pending_.front().attached ? &pending_.front() : nullptr;
}

std::string WordReader::file_name() {
    if (at_line_end()) return "";
    if (!pending_.empty()) return next()->text;
    const int quote = in_->sgetc();
    if (quote != '"' && quote != '\'') {
        return read_until(
            *in_, [](int byte) { return is_blank(byte) || ends_line(byte); }, longest_word);
    }
    in_->sbumpc();
    std::string name = read_until(
        *in_, [&](int byte) { return byte == quote || ends_line(byte); }, longest_word);
    if (in_->sgetc() == quote) in_->sbumpc();
    return name;
}

}  // namespace millstack::plain
