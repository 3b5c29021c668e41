#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "millstack/records/archive.hpp"
#include "millstack/records/files.hpp"

namespace millstack::controller {

/// The files that one game is saved to. A failure is a message, never the end of the game.
class Saver {
public:
    /// These two are rewritten by every keep().
    void keep_in(std::filesystem::path file) { kept_ = std::move(file); }
    void keep_in(records::Autosave autosave) { autosave_ = std::move(autosave); }

    /// See Autosave::keep_link.
    void keep_link(std::string link) {
        if (autosave_) autosave_->keep_link(std::move(link));
    }

    /// Writes the named file at the start, so that a bad name is known at once. But a file that holds
    /// something is replaced only by a game that has moves. Returns what went wrong.
    std::optional<std::string> begin(const records::Record& record);

    /// Brings the kept files up to date. Returns what went wrong, unless it went wrong last time too.
    std::optional<std::string> keep(const records::Record& record);

    /// As keep(), but a game without moves makes and replaces no file.
    std::optional<std::string> refresh(const records::Record& record);

    /// Whether the last keep() succeeded.
    bool current() const { return current_; }

    /// If it didn't: the named file, or else "the autosave".
    const std::string& failed_file() const { return failed_file_; }

    /// Whether keep() has been called at all.
    bool has_kept() const { return has_kept_; }

    /// Before the game is left: tries a failed keep() again. Returns what went wrong, if moves would be lost.
    std::optional<std::string> secure(const records::Record& record);

    /// Whether `file` exists and holds something other than what this game last wrote to it.
    bool would_replace_another(const std::filesystem::path& file) const;

    /// Whether this game has ever been written to `file`.
    bool has_written(const std::filesystem::path& file) const;

    /// Saves once. Returns what went wrong.
    std::optional<std::string> save_as(const std::filesystem::path& file, const records::Record& record);

    /// Where the game was last saved by name.
    const std::optional<std::filesystem::path>& own_file() const { return own_; }

private:
    void write(const std::filesystem::path& file, const records::Record& record, records::Outlasts outlasts);

    std::optional<std::filesystem::path> kept_;
    std::optional<std::filesystem::path> own_;
    std::optional<records::Autosave> autosave_;
    std::map<std::filesystem::path, std::string> written_;  ///< The last text for each named file.
    std::optional<std::string>
        loss_;  ///< Why the game as it stands is not where the player will look for it.
    std::string failed_file_;
    bool current_ = true;
    bool has_kept_ = false;
};

/// A file name as a person typed it, where no shell has expanded a leading "~/".
std::filesystem::path typed_path(std::string_view text);

}  // namespace millstack::controller
