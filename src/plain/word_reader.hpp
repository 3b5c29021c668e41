#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace millstack::plain {

struct InputWord {
    std::string text;
    bool may_be_move = false;  ///< Otherwise it is a command or nonsense, and `text` is as it was typed.
    bool attached = false;     ///< Only a comma separates it from the word before.
};

/// Cuts input into words, by the same rules as a file of moves. It is fed bytes as they arrive and never
/// waits: a word is available as soon as the space or line end after it has been fed. Its memory is bounded.
class WordReader {
public:
    void feed(std::string_view bytes);

    /// Marks the end of the input, which also ends the last word.
    void close();
    bool is_closed() const { return closed_; }

    /// Empty if no whole word has arrived.
    std::optional<InputWord> next();

    /// The same, but it appends the following words on the line for as long as they belong to it.
    using Belongs = std::function<bool(std::string_view so_far, std::string_view following)>;
    std::optional<InputWord> next_joined(const Belongs& belongs);

    void put_back(InputWord word) { words_.push_front(std::move(word)); }

    /// Drops the words that were typed in one piece with the last one.
    void drop_attached();

    enum class Ahead : std::uint8_t { Word, LineEnd, Unknown };

    /// What comes next on the current line. It is unknown until more input arrives.
    Ahead look_ahead();

    /// Whether anything but white space is waiting to be read.
    bool has_text() const;

    /// Whether anything, even an empty line, follows the last word and the end of its line.
    bool has_new_input();

    enum class NameEnds : bool { AtSpace, AtLineEnd };

    /// What comes next on this line exactly as it was typed, or what stands between quotation marks. Empty if
    /// it has not all arrived.
    std::optional<std::string> file_name(NameEnds ends);

private:
    /// Input that is being thrown away, and whose end has not arrived yet.
    enum class Skipping : std::uint8_t { Nothing, Comment, RestOfWord };

    std::string_view unread() const { return std::string_view(buffer_).substr(offset_); }
    bool skip_to(std::string_view stops);
    Ahead skip_to_word();
    std::optional<std::size_t> find_end(std::string_view stops, std::size_t from = 0) const;
    std::optional<std::string> take_raw_word();
    void split_notation(std::string_view text);

    std::string buffer_;
    std::size_t offset_ = 0;  ///< Of the first unread byte in the buffer.
    std::deque<InputWord> words_;
    std::optional<std::string> utf16_;  ///< Input in UTF-16, which is collected and then decoded whole.
    Skipping skipping_ = Skipping::Nothing;
    bool started_ = false;
    bool closed_ = false;
    bool line_has_word_ = false;
};

}  // namespace millstack::plain
