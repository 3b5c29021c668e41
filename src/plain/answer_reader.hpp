#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/records/move_reader.hpp"
#include "plain/conversation.hpp"

namespace millstack::plain {

/// Takes the answer to one prompt off the input: a square, a point, or the two points of a slide. It decides
/// how much a wrong answer uses up, and leaves the meaning of the words to the reader of moves.
class AnswerReader {
public:
    struct Invalid {};

    /// The spots of a legal answer; or a word that is no move at all, and may be a command.
    using Answer = std::variant<std::vector<Spot>, InputWord, Invalid>;

    /// `read_word` waits for the next word. `at_terminal` says that each line expects its reply.
    AnswerReader(Conversation& talk, std::function<InputWord()> read_word, bool at_terminal)
        : talk_(talk), read_word_(std::move(read_word)), at_terminal_(at_terminal) {}

    Answer read(const controller::Match& match);

private:
    std::optional<Answer> await_spot(const History& history, const Turn& turn, bool begins_answer);
    void echo_next_spot(Step step);
    Answer refuse_slide();
    Answer refuse();

    Conversation& talk_;
    std::function<InputWord()> read_word_;
    bool at_terminal_;
    records::MoveReader moves_;
};

}  // namespace millstack::plain
