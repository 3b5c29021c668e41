#pragma once

#include <ostream>

#include "millstack/plain/plain.hpp"
#include "plain/format.hpp"

namespace millstack::plain {

/// How many spots one prompt asks for: a slide's two points are one answer.
constexpr std::size_t spots_in_answer(Step step) {
    return step == Step::Lift ? 2 : 1;
}

/// Prints a game as the original programs did. It never reads, and changes no game.
class Transcript {
public:
    Transcript(const Position& start, std::ostream& out);

    void introduce(const records::Record& record, const Options& options);
    void board(const BoardState& state);
    void prompt(const Position& position, Step step, int ply);

    /// `again` is the question that follows. If it is empty, that is the one for a move.
    void refuse(std::string_view again = {});

    /// What follows an answer. `move` is as much of the move as is known.
    void change(const controller::Change& change, const Move& move);

    /// One of the game's moves, with its prompts and answers, as if it were typed.
    void type(const Position& position, const Move& move, int ply);

    void result(const Outcome& outcome);
    void farewell();

private:
    std::ostream& out_;
    const Format& format_;
};

}  // namespace millstack::plain
