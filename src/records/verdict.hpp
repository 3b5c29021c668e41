// How a record ends: by its moves, by the word after them, or by its tags.
#pragma once

#include <optional>

#include "millstack/records/record.hpp"
#include "records/format.hpp"
#include "records/scanner.hpp"

namespace millstack::records {

/// A result, and the word or tag that gives it.
struct StatedResult {
    Result result;
    Word source;
};

/// Sets Record::declared if the stated result doesn't follow from the moves, as after a resignation. `own`
/// says whether the tags are Millstack's. Throws Error if the Result tag, the final result and the moves
/// disagree.
void apply_verdict(Record& record, const Tags& tags, const std::optional<StatedResult>& closing, bool own,
                   bool draws_may_yield);

}  // namespace millstack::records
