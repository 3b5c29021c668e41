// What the records of other programs mean. All of them are Morris programs, so only this part of the
// reader knows a particular game.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "millstack/rules/game.hpp"
#include "millstack/rules/outcome.hpp"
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
};

/// Throws Error, naming it, if the tags ask for a game, variant or set-up that Millstack can't honour.
void refuse_other_variants(const Tags& tags);

/// Throws Error if the first of `moves` show that the game is chess.
Dialect foreign_dialect(const Tags& tags, Scanner moves);

/// Safe to print, and empty if it is unknown.
std::string foreign_name(const Tags& tags, Side side);

/// Why a game ended before the board had decided it.
Ending foreign_ending(const Tags& tags);

}  // namespace millstack::records
