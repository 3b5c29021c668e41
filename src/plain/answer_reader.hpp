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
    struct Invalid {
        std::string cause;              ///< A clause, such as "a4 is occupied".
        std::optional<InputWord> word;  ///< Set if the last word is no move at all, and so may be a command.
    };

    /// At a terminal, a line has ended after the first point of a slide. The next read() goes on with it.
    struct HalfSlide {
        Turn turn;
    };

    /// A legal answer is its spots.
    using Answer = std::variant<std::vector<Spot>, HalfSlide, Invalid>;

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
        std::optional<InputWord> prefix;         ///< A move number or a cross whose move has not arrived.
        std::optional<std::string> wrong_slide;  ///< Why the first point is wrong, until the second arrives.
        bool half_slide_reported = false;
    };

    std::optional<Answer> read_spots(const controller::Match& match);
    std::optional<InputWord> next_word(const controller::Match& match);
    bool begins_slide(const Turn& turn) const;
    std::optional<Invalid> read_word(const InputWord& word, const History& history);
    void echo_next_spot(Step step);
    std::optional<Answer> refuse_slide();
    Invalid refuse_word(const InputWord& word, std::string cause);
    Invalid refuse_rest(const Game& game);
    Invalid refuse(std::string cause);

    Conversation& talk_;
    bool at_terminal_;
    records::MoveReader moves_;  ///< It keeps the rest of a word, such as a capture, for the next prompt.
    std::optional<Partial> partial_;
};

}  // namespace millstack::plain
