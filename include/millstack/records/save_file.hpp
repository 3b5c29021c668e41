#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "millstack/records/collection.hpp"
#include "millstack/records/record.hpp"

namespace millstack::records {

/// A file that the player has chosen for saving one game. A save replaces only that game in the file. To
/// replace anything else takes permission.
class SaveFile {
public:
    /// What a save would replace.
    struct Contents {
        enum class Kind : std::uint8_t {
            Nothing,      ///< No file, an empty one, a stream, or a new game with no moves.
            LastSave,     ///< The game as write() left it.
            Source,       ///< The game as it was loaded.
            ChangedSave,  ///< Someone has changed what write() left.
            Other,
        };

        Kind kind = Kind::Nothing;
        int games = 1;   ///< The number of games in the file.
        int number = 1;  ///< This game's number in the file, if it is there.

        bool needs_permission() const { return kind == Kind::ChangedSave || kind == Kind::Other; }
    };

    /// `source` is the text that the game was loaded from, which may or may not be in this file.
    explicit SaveFile(std::filesystem::path path, std::optional<GameText> source = {})
        : path_(std::move(path)), own_(std::move(source)) {}

    const std::filesystem::path& path() const { return path_; }
    bool is_at(const std::filesystem::path& path) const;
    Contents contents() const { return contents_of(read()); }

    /// Looks for an earlier save of `game` in the file. If there is one, write() may replace it.
    void recognise(const Record& game);

    /// Lets recognise() accept a save that has up to two more moves than the game. A game that is resumed
    /// from its autosave needs this, as the program may have been killed after an undo but before saving
    /// here.
    void allow_for_undo() { undone_moves_ = 2; }

    /// What the next write may do if this game is not in the file.
    enum class Permission : std::uint8_t {
        None,
        AddOrReplace,  ///< Add it to a file of several games, and replace any other file.
        Replace,
    };
    void permit(Permission permission) { permission_ = permission; }

    /// Saves a record's text durably. Throws Error, and then leaves the file as it was.
    void write(const std::string& text);

private:
    /// Empty if the file can't be read as text.
    std::optional<Collection> read() const;
    Contents contents_of(const std::optional<Collection>& games) const;

    std::filesystem::path path_;
    std::optional<GameText> own_;  ///< This game's text as it was last read or written.
    int undone_moves_ = 0;
    bool written_ = false;
    bool is_alone_ = false;  ///< Whether the last write left no other game in the file.
    Permission permission_ = Permission::None;
};

/// Whether the path is a non-empty regular file, so that writing to it would destroy something.
bool holds_something(const std::filesystem::path& file);

}  // namespace millstack::records
