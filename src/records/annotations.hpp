#pragma once

#include <span>
#include <string>
#include <string_view>

#include "millstack/records/record.hpp"
#include "records/scanner.hpp"

namespace millstack::records {

/// Where in a game the moves of a text begin.
struct Beginning {
    int ply;
    Turn turn;  ///< It may have a capture due.
};

/// Adds the variations, comments and marks of the scanner's text to a record that has been given its main
/// line already.
///
/// Nothing in a variation is an error: from the first word that can't be played, it is kept as a comment.
/// Returns a sentence on that if the word looked like a move or left one unfinished, or else nothing.
std::string read_annotations(const Scanner& text, Record& record, const Beginning& beginning,
                             std::span<const std::string_view> numbered_spots = {});

}  // namespace millstack::records
