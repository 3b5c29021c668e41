#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/tags.hpp"

namespace millstack::records {

/// A word of the main line: a move, part of one, a move number or a result.
struct Token {
    std::string text;  ///< With plain punctuation, and without marks such as "!?".
    int line = 0;

    Error fault(std::string_view reason) const { return records::fault(line, text, reason); }
};

/// Cuts a record into tags and words, and passes over comments, variations and marks. It knows no game.
/// A copy reads ahead without disturbing the original.
class Scanner {
public:
    /// `text` is as decode_text() gives it, and must outlive the scanner. Throws Error if it is binary data.
    explicit Scanner(std::string_view text);

    /// The next tag, unless the moves have begun.
    std::optional<Tag> next_tag();

    /// The next word, unless the text has ended.
    std::optional<Token> next_word();

private:
    char peek() const;
    std::string_view advance();
    std::string take_until(std::string_view stops);
    void skip_all(std::string_view characters);
    bool skip_comment();
    void skip_gaps();
    void skip_variation();
    std::optional<std::string> take_value();
    std::optional<Tag> take_tag();
    Error fault_here(std::string_view reason) const;

    std::string_view rest_;
    int line_ = 1;
    bool tagged_ = false;
};

}  // namespace millstack::records
