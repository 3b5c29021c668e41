// The clock as other programs record it: a TimeControl tag, and [%clk 0:04:58] after the moves.
#pragma once

#include <string>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// Sets the clock of a record that has none from its TimeControl tag and [%clk] comments. `own` says that
/// Millstack saved the record, in which case [%clk] comments without the tag are from a clock that was
/// switched off. Returns a note for the user if the clock was guessed or can't be used, and otherwise an
/// empty string.
std::string import_clock(Record& record, bool own);

}  // namespace millstack::records
