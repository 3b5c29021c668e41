#pragma once

#include <span>
#include <string>
#include <string_view>

#include "millstack/records/record.hpp"
#include "records/pgn/scanner.hpp"

namespace millstack::records {

/// The point in a game at which a text's moves begin.
struct MovetextStart {
    int ply;
    Turn turn;  ///< It may have a capture due.
};

/// Adds a text's variations, comments and marks to a record that already has the text's main line.
///
/// A bad variation is not an error: from its first unplayable word on, it is kept as a comment. The result is
/// a note for the user if that word looked like a move or left one unfinished, and is otherwise empty.
std::string read_annotations(const Scanner& text, Record& record, const MovetextStart& start,
                             std::span<const std::string_view> numbered_spots = {});

}  // namespace millstack::records
