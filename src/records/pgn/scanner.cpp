#include "records/pgn/scanner.hpp"

#include <algorithm>
#include <array>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

/// What Scanner::peek() returns for a character with no ASCII form, and for an invisible one. Decoded text
/// never contains \r, so it is free for this use: it is skipped between words, and doesn't end a word.
constexpr char non_ascii_character = '?';
constexpr char invisible_character = '\r';

constexpr std::string_view spaces = " \t\n\v\f\r";
constexpr std::string_view gaps = " \t\n\v\f\r,";
constexpr std::string_view name_ends = " \t\n\v\f\"]";
constexpr std::string_view word_ends = " \t\n\v\f,#{()[$*";
constexpr std::string_view word_ends_after_tags = " \t\n\v\f,#{()[$*;";

bool is_among(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

bool is_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool looks_like_moves(std::string_view word) {
    return mentions_in(word) || parse_result(word);
}

/// Removes a mark such as "!?" from a word, and returns it. It follows a move or precedes its capture:
/// "a7!xb2".
std::string take_mark(std::string& word) {
    constexpr std::size_t longest_mark = 2;
    const std::size_t first = word.find_first_of("!?");
    if (first == std::string::npos) return "";
    const std::size_t after = word.find_first_not_of("!?", first);
    std::string mark = word.substr(first, std::min(after - first, longest_mark));
    word.erase(word.find_last_not_of("!?") + 1);
    if (after != std::string::npos && is_among(word[after], "xX")) word.erase(first, after - first);
    return mark;
}

}  // namespace

Scanner::Scanner(std::string_view text, int first_line) : rest_(text), line_(first_line) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        const int line = line_ + static_cast<int>(std::ranges::count(text.substr(0, zero), '\n'));
        throw Error({line}, "there is binary data here, so this is no text file or a damaged one");
    }
    begin_record();
}

void Scanner::begin_record() {
    Scanner ahead = *this;
    ahead.tagged_ = true;  // Also skip ";" comments, which only tagged games have.
    ahead.skip_gaps();
    tagged_ = ahead.at_tag();
}

/// The next character, converted as by plain_punctuation(). Zero at the end of the text.
char Scanner::peek() const {
    if (rest_.empty()) return '\0';
    if (static_cast<unsigned char>(rest_.front()) < 0x80) return rest_.front();
    const std::string plain = plain_punctuation(Scanner(*this).advance());
    if (plain.empty()) return invisible_character;
    return plain.size() == 1 ? plain.front() : non_ascii_character;
}

/// Takes one character, and returns its bytes.
std::string_view Scanner::advance() {
    const std::string_view before = rest_;
    previous_ = rest_.empty() ? U'\0' : take_character(rest_);
    if (previous_ == '\n') ++line_;
    if (previous_ == ',') ++commas_;
    return before.substr(0, before.size() - rest_.size());
}

std::string Scanner::take_until(std::string_view stops) {
    const Scanner start = *this;
    for (std::size_t length = 0; !rest_.empty() && !is_among(peek(), stops); ++length) {
        if (length == max_text_length) {
            throw start.error_here(
                fmt::format("this word is longer than the limit of {} characters", max_text_length));
        }
        advance();
    }
    return plain_punctuation(start.rest_.substr(0, start.rest_.size() - rest_.size()));
}

void Scanner::skip_all(std::string_view characters) {
    while (is_among(peek(), characters)) advance();
}

bool Scanner::follows_move() const {
    return previous_ < 0x80 && is_among(static_cast<char>(previous_), "0123456789!?");
}

/// Throws Error if the "#" or ";" here directly follows a move and would comment out nothing but more moves.
/// It was then probably meant as a separator.
void Scanner::refuse_hidden_moves() const {
    if (!follows_move()) return;
    Scanner after = *this;
    after.advance();
    std::string comment(after.rest_.substr(0, std::min(after.rest_.find('\n'), max_text_length)));
    std::ranges::replace(comment, ';', ' ');
    const auto words = words_of(comment);
    if (!words.empty() && std::ranges::all_of(words, looks_like_moves))
        throw error_here(
            fmt::format("these moves would be a comment; remove the {}, or put a space before it", peek()));
}

/// PGN marks a winning move as "f4#". Anywhere else, # begins a comment.
bool Scanner::take_mate_sign() {
    if (!tagged_ || peek() != '#' || !follows_move()) return false;
    Scanner after = *this;
    after.advance();
    if (!after.rest_.empty() && !is_among(after.peek(), fmt::format("{}!?xX", word_ends_after_tags)))
        return false;
    *this = after;
    return true;
}

/// Whether a blank line and a tag come next. An unclosed comment must not run on to a "}" in the next game.
bool Scanner::is_at_next_game() const {
    if (previous_ != '\n' || !rest_.starts_with("\n[")) return false;
    Scanner ahead = *this;
    ahead.advance();
    return ahead.take_tag().has_value();
}

std::optional<std::string_view> Scanner::take_comment() {
    if (take_mate_sign()) return "";
    const char first = peek();
    // Without tags the text is not PGN, and a semicolon more likely separates moves than begins a comment.
    const bool ends_with_line =
        first == '#' || (first == ';' && tagged_) || (first == '%' && previous_ == '\n');
    if (!ends_with_line && first != '{') return std::nullopt;
    if (ends_with_line) refuse_hidden_moves();
    saw_annotation_ = true;
    const Scanner start = *this;
    advance();
    const std::string_view text = rest_;
    if (ends_with_line) {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
        return text.substr(0, text.size() - rest_.size());
    }
    while (peek() != '}') {
        if (advance().empty() || is_at_next_game()) throw start.error_here("this comment has no closing }");
    }
    const std::size_t length = text.size() - rest_.size();
    advance();
    return text.substr(0, length);
}

void Scanner::skip_gaps() {
    do {
        skip_all(gaps);
    } while (take_comment());
}

std::optional<Scanner> Scanner::skip_annotations() {
    for (std::optional<Scanner> paragraph;;) {
        const int line_before = line_;
        skip_all(gaps);
        if (line_ > line_before + 1) paragraph = *this;
        if (take_comment()) continue;
        if (peek() == '(') {
            skip_variation();
        } else if (peek() == '$') {
            take_glyph();
        } else {
            return paragraph;
        }
        paragraph.reset();
    }
}

void Scanner::skip_variation() {
    saw_annotation_ = true;
    const Scanner start = *this;
    advance();
    if (!take_variation()) throw start.error_here("this variation has no closing )");
}

std::optional<std::string_view> Scanner::take_variation() {
    const std::string_view text = rest_;
    for (int depth = 1; !rest_.empty();) {
        if (take_comment()) continue;
        if (peek() == '(' && ++depth > max_variation_depth) throw error_here(nested_too_deep());
        if (peek() == ')') --depth;
        const std::size_t length = text.size() - rest_.size();
        advance();
        if (depth == 0) return text.substr(0, length);
    }
    return std::nullopt;
}

/// A numeric annotation glyph, such as $18. Sanmill writes a capture straight after it.
Notes Scanner::take_glyph() {
    constexpr std::array<std::string_view, 6> marks{"!", "?", "!!", "??", "!?", "?!"};
    saw_annotation_ = true;
    const Scanner start = *this;
    advance();
    const std::string digits = take_until(fmt::format("{}xX", word_ends_after_tags));
    if (!is_number(digits)) throw start.error_here("a number must follow $");
    const std::size_t number = parse_number<std::size_t>(digits).value_or(0);
    if (number >= 1 && number <= marks.size()) return {.mark = std::string(marks[number - 1])};
    return {.glyphs = fmt::format(" ${}", digits)};
}

/// Consumes `"value"]`, and returns the value. Not every program escapes quotation marks, so only one that
/// comes before the "]" ends the value.
std::optional<std::string> Scanner::take_value() {
    if (peek() != '"') return std::nullopt;
    const bool typographic = advance() != "\"";
    std::string value;
    for (std::size_t length = 0; length <= max_text_length && !rest_.empty() && peek() != '\n'; ++length) {
        const bool quote = typographic ? peek() == '"' : rest_.starts_with('"');
        if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) advance();
        const std::string_view character = advance();
        if (quote) {
            Scanner ahead = *this;
            ahead.skip_all(spaces);
            if (ahead.advance() == "]") {
                *this = ahead;
                return value;
            }
        }
        value += character;
    }
    return std::nullopt;
}

Error Scanner::error_here(std::string_view reason) const {
    // The message needs only an excerpt, and a line may be megabytes long.
    const std::string_view start = rest_.substr(0, max_text_length);
    return error_at(line_, start.substr(0, start.find('\n')), reason);
}

std::optional<Tag> Scanner::take_tag() {
    const int line = line_;
    advance();
    skip_all(spaces);
    std::string name = take_until(name_ends);
    skip_all(spaces);
    std::optional<std::string> value = take_value();
    if (name.empty() || !value) return std::nullopt;
    return Tag{std::move(name), std::move(*value), line};
}

std::optional<Tag> Scanner::next_tag() {
    skip_gaps();
    if (!at_tag()) return std::nullopt;
    const Scanner start = *this;
    if (auto tag = take_tag()) return tag;
    if (rest_.empty()) throw start.error_here("the file is cut short in this tag");
    throw start.error_here(fmt::format(
        "a tag must look like [Name \"value\"], with at most {} characters in the value", max_text_length));
}

std::optional<Word> Scanner::next_word() {
    for (skip_annotations(); !rest_.empty(); skip_annotations()) {
        if (peek() == ')') throw error_here("there is no variation for this ) to close");
        if (at_tag()) throw error_here("this is not a move");
        Token token = take_word(false);
        if (!token.word.text.empty()) return std::move(token.word);
    }
    return std::nullopt;
}

Token Scanner::take_word(bool in_variation) {
    const Scanner start = *this;
    const std::string_view ends = tagged_ ? word_ends_after_tags : word_ends;
    Word word{peek() == '*' ? plain_punctuation(advance()) : take_until(ends), line_, commas_};
    if (word.text.find('\x1b') != std::string::npos)
        throw start.error_here("a terminal's control code is in the way; save the moves as plain text");
    if (!in_variation && peek() == ')' && is_number(word.text))
        word.text += plain_punctuation(advance());  // As in "12)".
    Notes notes{.mark = take_mark(word.text)};
    saw_annotation_ = saw_annotation_ || !notes.mark.empty();
    return {Token::Kind::Word, std::move(word), std::move(notes)};
}

std::optional<Token> Scanner::next_token(bool in_variation) {
    for (skip_all(gaps); !in_variation && peek() == '['; skip_all(gaps)) next_tag();
    if (rest_.empty()) return std::nullopt;
    const auto token_of = [](Notes notes) { return Token{Token::Kind::Notes, Word(), std::move(notes)}; };
    if (const auto comment = take_comment()) return token_of({tidy_comment(*comment)});
    const char first = peek();
    if (first == '$') return token_of(take_glyph());
    if (first == '[') throw error_here("this is not a move");
    if (first != '(' && first != ')') return take_word(in_variation);
    advance();
    return Token{first == '(' ? Token::Kind::Open : Token::Kind::Close};
}

}  // namespace millstack::records
