#pragma once

#include "millstack/controller/referee/referee.hpp"
#include "millstack/engine/puzzles.hpp"

namespace millstack::controller {

/// One try at a puzzle. The moves are made in a referee's match, which is passed to each call.
class PuzzleAttempt {
public:
    explicit PuzzleAttempt(engine::Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    const engine::Puzzle& puzzle() const { return puzzle_; }
    Side solver() const { return puzzle_.position.to_move(); }
    bool must_hold() const { return puzzle_.goal == engine::Goal::Hold; }
    Match start() const;

    /// A referee for that match, with a scripted defender.
    Referee referee() const;

    /// How many more moves the solver may make.
    int moves_left(const Match& match) const;

    /// Judges the move that the solver has just made.
    void judge(const Match& match);
    bool failed() const { return !failure_.empty(); }

    /// Why the last move fails, in a sentence or two. Empty unless it does.
    const std::string& failure() const { return failure_; }

    bool solved(const Match& match) const;

    /// The defence, if it is due. After a wrong move it shows why that was wrong.
    std::optional<Move> reply(const Match& match) const;

    /// A move that does what is asked. The solver must be to move, and not have failed.
    Move reveal(const Match& match);
    bool helped() const { return helped_; }

private:
    engine::Puzzle puzzle_;
    std::string failure_;
    bool helped_ = false;
};

}  // namespace millstack::controller
