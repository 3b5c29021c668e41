#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/records/move_reader.hpp"
#include "plain/conversation.hpp"

namespace millstack::plain {

/// Reads the answer to one prompt for a move: a square, a point, or the two points of a slide. It decides how
/// many words a wrong answer uses up. What the words mean is left to records::MoveReader.
class AnswerReader {
public:
    struct Invalid {};

    /// The spots of a legal answer; or a word that is no move at all, and may be a command.
    using Answer = std::variant<std::vector<Spot>, InputWord, Invalid>;

    /// At a terminal, a wrong line is refused without waiting for the next one.
    AnswerReader(Conversation& talk, bool at_terminal) : talk_(talk), at_terminal_(at_terminal) {}

    /// Empty if the answer has not all arrived. The next call then goes on with it.
    std::optional<Answer> read(const controller::Match& match);

    /// Forgets an answer that has been read in part.
    void reset() { partial_.reset(); }

private:
    struct Partial {
        Turn turn;  ///< With the spots chosen.
        std::vector<Spot> spots;
        std::optional<InputWord> prefix;  ///< A move number or a cross whose move has not arrived.
        bool wrong_slide = false;         ///< Its first point was wrong, and its second has not arrived.
    };

    std::optional<Answer> read_spots(const controller::Match& match);
    void echo_next_spot(Step step);
    std::optional<Answer> refuse_slide();
    Answer refuse_word(InputWord word);
    Answer refuse();

    Conversation& talk_;
    bool at_terminal_;
    records::MoveReader moves_;  ///< It keeps the rest of a word, such as a capture, for the next prompt.
    std::optional<Partial> partial_;
};

}  // namespace millstack::plain
