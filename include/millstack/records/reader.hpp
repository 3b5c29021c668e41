#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/records/collection.hpp"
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

    /// For a bare list when `game` is null: whether it is read as the game in which its moves are legal.
    bool guess_game = false;

    /// Which game of the text to read, counted from 1. A text with several games needs it.
    std::optional<int> number;
};

/// The text holds several games, and none was chosen.
class SeveralGames : public Error {
public:
    using Error::Error;
};

/// A record, and a sentence on what had to be inferred to read it. Usually there is none.
struct Reading {
    Record record;
    std::string note;
    std::optional<GameText> source;  ///< What it was read from, by which a save finds the game again.

    void add_note(std::string_view sentence);
};

/// Where a game begins. A FEN may stand in the middle of a turn: see Record::capture_due.
struct Start {
    Position position;
    std::optional<Move> capture_due;
    int quiet_turns = 0;  ///< Since the last placement or capture.

    History history(bool draws) const { return {position, draws, quiet_turns}; }

    bool operator==(const Start&) const = default;
};

/// As Position::parse, but Morris may also be given as a FEN of Sanmill's.
Start parse_start(const Game& game, std::string_view text, std::string_view variant = {});

/// Reads a game of ours, of Sanmill or of PlayOK, or a bare list of moves, in any supported encoding.
Reading read_record(std::string_view bytes, const Assumptions& assumptions = {});

/// The same for a file, whose name begins each message.
Reading load_record(const std::filesystem::path& file, const Assumptions& assumptions = {});

/// The same for a text that has been cut into its games already.
Reading read_game(const Collection& games, const Assumptions& assumptions);

/// Whether a text has tags or begins with X's first move by number, and so goes on with no other game.
bool begins_a_game(std::string_view bytes);

/// Plays on with the moves in `text`, as `--moves` does. They reopen a game whose result was declared.
Reading play_on(Record record, std::string_view text);

}  // namespace millstack::records
