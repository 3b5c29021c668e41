#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/records/record.hpp"

/// Every reader throws Error with the line, the offending text and the reason, and yields nothing half-read.
namespace millstack::records {

/// What the command line says, for a text that doesn't say it itself, such as a bare list of moves.
/// It is an error if the text names another game, variant or start. `draws`, if given, wins over the text.
struct Assumptions {
    const Game* game = nullptr;
    std::string variant;  ///< Empty for the usual one.
    std::optional<std::string> position;
    std::optional<bool> draws;

    /// For a text that has no word on draws: whether they are on although the variant's custom has none.
    bool computer_plays = false;
};

/// Reads a game of ours, of Sanmill or of PlayOK, or a bare list of moves, in any supported encoding.
Record read_record(std::string_view bytes, const Assumptions& assumptions = {});

/// The same for a file, whose name begins each message.
Record load_record(const std::filesystem::path& file, const Assumptions& assumptions = {});

/// Plays on with the moves in `text`, as `--moves` does.
History with_moves(History history, std::string_view text);

}  // namespace millstack::records
