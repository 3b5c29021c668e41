#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "millstack/records/move_reader.hpp"
#include "records/tags.hpp"

namespace millstack::records {

inline Error fault(const Word& word, std::string_view reason) {
    return fault(word.line, word.text, reason);
}

/// Cuts a record into tags and words, and passes over comments, variations and marks. It knows no game.
/// A copy reads ahead without disturbing the original.
class Scanner {
public:
    /// `text` is as decode_text() gives it, and must outlive the scanner. Throws Error if it is binary data.
    explicit Scanner(std::string_view text);

    /// The next tag, unless the moves have begun.
    std::optional<Tag> next_tag();

    /// The next word, unless the text has ended.
    std::optional<Word> next_word();

private:
    char peek() const;
    std::string_view advance();
    std::string take_until(std::string_view stops);
    void skip_all(std::string_view characters);
    bool skip_comment();
    void skip_gaps();
    void skip_variation();
    void skip_glyph();
    std::optional<std::string> take_value();
    std::optional<Tag> take_tag();
    Error fault_here(std::string_view reason) const;

    std::string_view rest_;
    int line_ = 1;
    bool line_begins_ = true;
    bool tagged_ = false;
};

}  // namespace millstack::records
