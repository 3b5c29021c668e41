// The conventions of other programs' files. All of those programs play Morris.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/records/reader.hpp"
#include "records/pgn/scanner.hpp"

namespace millstack::records {

/// Defaults that apply when another program's file is imported.
struct Dialect {
    const Game* game = nullptr;
    std::string_view variant;

    /// The tag that identifies the game and variant. Null if they are only a guess.
    const Tag* evidence = nullptr;

    /// The names of the points that the program calls 1, 2, 3 and so on. Empty if it uses names.
    std::span<const std::string_view> numbered_spots;

    /// Whether the program always ends the moves with the result.
    bool ends_with_result = false;

    /// Whether `evidence` identifies only the game, and not the variant.
    bool any_variant = false;

    /// Whether nothing but the moves suggests this variant. It is then accepted only if no other such one
    /// fits.
    bool is_last_resort = false;

    /// The note for the user if this dialect is the one that reads the game.
    std::string note;
};

/// Throws Error if a tag asks for a game, variant or set-up that Millstack doesn't support.
void refuse_other_variants(const Tags& tags);

/// The dialects to try for a game with another program's tags, likeliest first. Throws Error if it is chess.
std::vector<Dialect> dialects_for_tags(const Tags& tags, Scanner moves, const Assumptions& assumptions);

/// The dialects to try for a list of moves without tags, such as programs put on the clipboard.
std::vector<Dialect> dialects_for_bare_moves(const Scanner& moves, const Assumptions& assumptions);

/// Whether the first word is "1." or "1)".
bool begins_with_move_one(Scanner moves);

/// The name in the White or Black tag, safe to print. Empty if it is unknown.
std::string imported_name(const Tags& tags, Side side);

/// How a game that was not decided on the board ended, going by another program's Termination tag.
Ending imported_ending(const Tags& tags);

}  // namespace millstack::records
