// The parts of the Kaos handout's checks.
#pragma once

#include "check/handout.hpp"

namespace millstack::check {

std::unique_ptr<BoardReader> kaos_reader();

std::optional<Finding> judge_kaos(const Script& script, Examiner& examiner);

/// The handout doesn't say how the stacks of a chain take turns, what becomes of a fifth piece, or whose side
/// sets the direction after the first topple. If some choice of these turns the move into `result`, this
/// returns a note that names the choice.
std::optional<std::string> choice_that_gives(const BoardState& result, const BoardState& before, Side mover,
                                             Spot square);

/// Whether `result` is what the move gives if its stacks are dealt as the other side's are.
bool is_dealt_as_opponent(const BoardState& result, const BoardState& before, Side mover, Spot square);

}  // namespace millstack::check
