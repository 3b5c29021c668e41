#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/support/error.hpp"

namespace millstack::records {

/// One game of a file, as it is written there.
struct GameText {
    int number = 1;
    std::string text;  ///< Without the white space around it.
};

/// A file's text, split into games. It doesn't check the moves, so it can also hold games that Millstack
/// can't play.
///
/// A game begins at a tag that follows moves, at moves on a line after a result, and where the move numbers
/// begin again at 1. Games are numbered from 1, and even an empty text has one.
class Collection {
public:
    /// Decodes and splits the text. Throws Error if it is too large or has too many games, or if load() can't
    /// read the file.
    explicit Collection(std::string_view bytes);
    static Collection load(const std::filesystem::path& file);

    /// The file's name, safe to print, which is the context of every error about the text. It may be empty.
    const std::string& name() const { return name_; }

    /// Names the encoding, unless that was Unicode.
    const std::string& encoding_note() const { return encoding_note_; }

    int size() const { return static_cast<int>(starts_.size()); }
    std::string_view text_of(int number) const;
    int first_line_of(int number) const { return starts_[number - 1].line; }

    /// Fails if a syntax error in the last game stopped the search for further games.
    const Expected<>& status() const { return status_; }

    /// The game's present number, if the collection still has it unchanged.
    std::optional<int> find(const GameText& game) const;

    /// The whole text with game `number` replaced by `game`. A number of size() + 1 appends it. Empty if the
    /// result would pass a limit, or if the game could not be told apart from its neighbours when it is read
    /// back.
    std::optional<std::string> with_game(int number, std::string_view game) const;

private:
    struct Place {
        std::size_t offset;
        int line;
    };

    void find_starts();
    std::size_t offset_of(int number) const {
        return number <= size() ? starts_[number - 1].offset : text_.size();
    }

    std::string name_;
    std::string text_;
    std::string encoding_note_;
    std::vector<Place> starts_{{0, 1}};
    Expected<> status_;
};

}  // namespace millstack::records
