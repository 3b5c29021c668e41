#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/records/collection.hpp"
#include "millstack/records/record.hpp"

/// Reading games. Each function succeeds completely, or throws an Error with the line, an excerpt and the
/// cause.
namespace millstack::records {

/// Settings from the command line, for a text that lacks the tags, such as a bare list of moves. It is an
/// error if the text names another game, variant or start. `draws`, if given, overrides the text.
struct Assumptions {
    const Game* game = nullptr;
    std::string variant;  ///< Empty for the usual one.
    std::optional<std::string> position;
    std::optional<bool> draws;

    /// Turns the draw rules on for a text without a Draws tag, even in a variant that usually has none.
    bool computer_plays = false;

    /// If `game` is null, read a bare list as whichever game its moves are legal in.
    bool guess_game = false;

    /// Which game of the text to read, counted from 1. A text with several games needs it.
    std::optional<int> number;
};

/// The text holds several games, and none was chosen.
class SeveralGames : public Error {
public:
    using Error::Error;
};

/// A record, and a note for the user on anything that had to be guessed. The note is usually empty.
struct Reading {
    Record record;
    std::string note;
    std::optional<GameText> source;  ///< The game's text, by which a save finds it in its file again.

    void add_note(std::string_view sentence);
};

/// Where a game begins. A FEN may stand in the middle of a turn: see Record::capture_due.
struct Start {
    Position position;
    std::optional<Move> capture_due;
    int quiet_turns = 0;  ///< Plies since the last placement or capture.

    History history(bool draws) const { return {position, draws, quiet_turns}; }

    bool operator==(const Start&) const = default;
};

/// Like Position::parse, but also accepts a Morris position as a Sanmill FEN.
Start parse_start(const Game& game, std::string_view text, std::string_view variant = {});

/// Reads a game saved by Millstack, Sanmill or PlayOK, or a bare list of moves, in any supported encoding.
Reading read_record(std::string_view bytes, const Assumptions& assumptions = {});

/// Like read_record, for a file. Its name is the context of any error.
Reading load_record(const std::filesystem::path& file, const Assumptions& assumptions = {});

/// Like read_record, for a text that is already split into games.
Reading read_game(const Collection& games, const Assumptions& assumptions);

/// Whether a text is a game of its own, not a continuation: it has tags, or it begins with "1.".
bool begins_a_game(std::string_view bytes);

/// Appends the moves in `text`, as `--moves` does. They cancel a declared result, such as a resignation.
Reading play_on(Record record, std::string_view text);

}  // namespace millstack::records
