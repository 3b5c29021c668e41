#pragma once

#include "cli/request.hpp"
#include "millstack/records/record.hpp"

namespace millstack::cli {

/// The game that the options describe. Throws UsageError for a fault in them, and Error for one in a file.
/// If `for_engine`, the draw rules are on by default as they are when a computer plays.
records::Record record_from(const Setup& setup, bool for_engine = false);

}  // namespace millstack::cli
