// What the records of other programs mean. All of them are Morris programs.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/records/reader.hpp"
#include "records/scanner.hpp"

namespace millstack::records {

/// What goes without saying in another program's record.
struct Dialect {
    const Game* game = nullptr;
    std::string_view variant;

    /// The tag that shows the game and variant. Null if they are only the likeliest ones.
    const Tag* evidence = nullptr;

    std::span<const std::string_view> numbered_spots;

    /// Whether the program always ends the moves with the result.
    bool closes_moves = false;

    /// Whether the tags leave the variant open, although they show the game.
    bool any_variant = false;

    /// What the player is told if the record is read in this way.
    std::string note;
};

/// Throws Error, naming it, if the tags ask for a game, variant or set-up that Millstack can't honour.
void refuse_other_variants(const Tags& tags);

/// The ways to read a record with another program's tags, likeliest first. Throws Error if it is chess.
std::vector<Dialect> foreign_dialects(const Tags& tags, Scanner moves, const Assumptions& assumptions);

/// The same for a list without tags, such as those programs put on the clipboard.
std::vector<Dialect> bare_dialects(const Scanner& moves, const Assumptions& assumptions);

/// Whether the first word is "1." or "1)".
bool begins_with_move_one(Scanner moves);

/// Safe to print, and empty if it is unknown.
std::string foreign_name(const Tags& tags, Side side);

/// Why a game ended before the board had decided it.
Ending foreign_ending(const Tags& tags);

}  // namespace millstack::records
