#pragma once

#include <deque>
#include <optional>
#include <sstream>
#include <string>

#include "millstack/rules/notation.hpp"

namespace millstack::plain {

/// One spot's name out of the input, or a whole word that is something else.
struct InputWord {
    std::string text;  ///< As typed, and safe to print.
    Joint joint = Joint::Gap;
    bool attached = false;  ///< It was typed in one piece with the word before, as the b4 of a7xb4.
};

/// Reads input no further than it must, so that a game can be typed, pasted or piped.
/// It skips comments and move numbers, and its memory is bounded whatever it is fed.
class WordReader {
public:
    explicit WordReader(std::streambuf& in) : in_(&in) {}

    /// Empty at the end of the input.
    std::optional<InputWord> next();
    void put_back(InputWord word) { pending_.push_front(std::move(word)); }

    /// The next word, if it was typed in one piece with the last.
    const InputWord* attached() const;

    /// Whether the line holds nothing more.
    bool at_line_end();

    /// The next word of this line exactly as typed, or what stands between quotation marks.
    std::string file_name();

private:
    void decode_if_utf16();
    std::string raw_word();
    void take_apart(std::string_view word);

    std::streambuf* in_;
    std::stringbuf decoded_;
    std::deque<InputWord> pending_;
    Joint loose_joint_ = Joint::Gap;  ///< A dash or cross that waits for its spot, as in "a7 - d7".
    bool started_ = false;
};

}  // namespace millstack::plain
