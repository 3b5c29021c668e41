#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "millstack/records/move_reader.hpp"
#include "millstack/records/move_tree.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {

/// A token of the movetext: a word, a comment or glyph, or a bracket of a variation.
struct Token {
    enum class Kind : std::uint8_t { Word, Notes, Open, Close };

    Kind kind{};
    Word word;
    Notes notes;  ///< A word may have a mark.
};

/// The PGN lexer, which splits a text into tags and words. It doesn't know the games' rules. To look ahead,
/// copy it.
class Scanner {
public:
    /// `text` is as decode_text() gives it, and must outlive the scanner. Throws Error if it is binary data.
    /// Its first line has the number `first_line`.
    explicit Scanner(std::string_view text, int first_line = 1);

    /// What has not been read yet, and the line on which that begins.
    std::string_view rest() const { return rest_; }
    int line() const { return line_; }

    /// Treats the rest of the text as a record of its own, which may or may not have tags.
    void begin_record();

    /// Skips white space, comments, variations and glyphs. If the next tag or word, with the comments just
    /// before it, follows a blank line, returns a scanner positioned after that line.
    std::optional<Scanner> skip_annotations();

    bool at_tag() const { return peek() == '['; }

    /// The next tag, unless the moves have begun.
    std::optional<Tag> next_tag();

    /// The next word of the main line, unless the text has ended.
    std::optional<Word> next_word();

    /// Whether a comment, a variation or a mark has been skipped.
    bool saw_annotation() const { return saw_annotation_; }

    /// The next token, including annotations. Tags are skipped.
    std::optional<Token> next_token(bool in_variation);

    /// Consumes the rest of the current variation, and returns it without the ")". Empty if it is not closed.
    std::optional<std::string_view> take_variation();

private:
    char peek() const;
    std::string_view advance();
    std::string take_until(std::string_view stops);
    void skip_all(std::string_view characters);
    bool follows_move() const;
    void refuse_hidden_moves() const;
    bool take_mate_sign();
    bool is_at_next_game() const;
    std::optional<std::string_view> take_comment();
    void skip_gaps();
    void skip_variation();
    Notes take_glyph();
    Token take_word(bool in_variation);
    std::optional<std::string> take_value();
    std::optional<Tag> take_tag();
    Error error_here(std::string_view reason) const;

    std::string_view rest_;
    int line_;
    int commas_ = 0;
    char32_t previous_ = '\n';  ///< The last character that was read.
    bool tagged_ = false;
    bool saw_annotation_ = false;
};

}  // namespace millstack::records
