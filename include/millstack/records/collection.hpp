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

/// A file's text, cut into its games. It reads no moves, so it holds games that Millstack can't play as well.
///
/// A game begins at a tag that follows moves, at moves on a line after a result, and where the move numbers
/// begin again at 1. Games are numbered from 1, and even an empty text has one.
class Collection {
public:
    /// From any supported encoding. Both throw Error past a limit, and the second if the file can't be read.
    explicit Collection(std::string_view bytes);
    static Collection load(const std::filesystem::path& file);

    /// What a message about the text begins with: the file's name and a colon, or nothing.
    const std::string& label() const { return label_; }

    int size() const { return static_cast<int>(starts_.size()); }
    std::string_view text_of(int number) const;
    int first_line_of(int number) const { return starts_[number - 1].line; }

    /// Why the text after the beginning of the last game could not be cut up. Usually empty.
    const std::string& damage() const { return damage_; }

    /// The number that a game has now, if it is still here unchanged.
    std::optional<int> find(const GameText& game) const;

    /// The whole text, with `game` in place of the one with this number, or after the last if the number is
    /// one more. Empty if it would run into a game beside it, or pass a limit.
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

    std::string label_;
    std::string text_;
    std::vector<Place> starts_{{0, 1}};
    std::string damage_;
};

}  // namespace millstack::records
