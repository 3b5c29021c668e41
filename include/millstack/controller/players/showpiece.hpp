#pragma once

#include "millstack/controller/referee/referee.hpp"

namespace millstack::controller {

/// Plays the record's moves from its start. Then its players, who must be computers, go on by themselves.
Referee showpiece(const records::Record& record, const Waker& waker);

}  // namespace millstack::controller
