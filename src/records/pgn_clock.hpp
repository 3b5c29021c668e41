// The clock as other programs record it: a TimeControl tag, and [%clk 0:04:58] after the moves.
#pragma once

#include <string>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// Gives a record that has no clock the one that its other tags and its comments describe. `own` says that
/// Millstack saved the record, so that readings without a TimeControl are from a clock that was switched off.
/// Returns a sentence if the clock had to be guessed or can't be used, and otherwise nothing.
std::string adopt_pgn_clock(Record& record, bool own);

}  // namespace millstack::records
