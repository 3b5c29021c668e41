#pragma once

#include <ostream>
#include <span>

#include "millstack/plain/plain.hpp"
#include "plain/format.hpp"

namespace millstack::plain {

/// How many spots one prompt asks for: a slide's two points are one answer.
constexpr std::size_t spots_in_answer(Step step) {
    return step == Step::Lift ? 2 : 1;
}

/// Makes moves in a match and prints what they do. It never reads.
class Transcript {
public:
    Transcript(controller::Match& match, std::ostream& out);

    /// The introduction and the first board.
    void begin(const Options& options);

    void board();
    void prompt();
    void refuse();

    /// Plays one legal answer to the prompt.
    void answer(std::span<const Spot> spots);

    /// Plays a whole move, with its prompts and answers, as if it were typed.
    void type(const Move& move);

    void result(const Outcome& outcome);
    void farewell();

private:
    controller::Match& match_;
    std::ostream& out_;
    const Format& format_;
};

}  // namespace millstack::plain
