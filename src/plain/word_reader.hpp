#pragma once

#include <deque>
#include <optional>
#include <sstream>
#include <string>

namespace millstack::plain {

struct InputWord {
    std::string text;
    bool may_be_move = false;  ///< Otherwise it is a command or nonsense, and stands as it was typed.
    bool attached = false;     ///< Only a comma parts it from the word before.
};

/// Cuts input into words as a file is cut, but reads no further than it must, so that a game can be typed,
/// pasted or piped. Its memory is bounded whatever it is fed.
class WordReader {
public:
    explicit WordReader(std::streambuf& in) : in_(&in) {}

    /// Empty at the end of the input.
    std::optional<InputWord> next();
    void put_back(InputWord word) { pending_.push_front(std::move(word)); }

    /// Drops the words that were typed in one piece with the last.
    void drop_attached();

    /// Whether the line holds no more words.
    bool at_line_end();

    /// Whether more than white space has arrived. It never waits.
    bool has_waiting_input();

    enum class NameEnds : bool { AtSpace, AtLineEnd };

    /// What comes next on this line exactly as typed, or what stands between quotation marks.
    std::string file_name(NameEnds ends);

private:
    int peek();
    int take();
    template <class Stops>
    std::string read_until(Stops stops, std::size_t limit);
    bool skip_to_word();
    std::string raw_word();
    void decode_if_utf16();
    void take_apart(std::string_view text);

    std::streambuf* in_;
    std::stringbuf decoded_;
    std::deque<char> unread_;  ///< Bytes that were read in search of a closing bracket.
    std::deque<InputWord> pending_;
    bool started_ = false;
    bool line_has_word_ = false;
};

}  // namespace millstack::plain
