#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "millstack/controller/referee/match.hpp"
#include "millstack/records/archive.hpp"
#include "millstack/records/save_file.hpp"
#include "millstack/support/waker.hpp"

namespace millstack::controller {

class SaveTargets;

/// What to ask before a file is replaced: "That file <state>. <question>"
struct ReplaceQuestion {
    std::string state;     ///< "exists"
    std::string question;  ///< "Replace it?"
};

ReplaceQuestion question_about(const records::SaveFile::Contents& contents);

/// The files that one game is saved to. Every save is durable. A failure is a message, never the end of the
/// game.
class Saver {
public:
    Saver() : Saver(std::nullopt) {}

    /// `source` is the text that the game was loaded from. A save to that file replaces only that game.
    explicit Saver(std::optional<records::GameText> source);
    Saver(Saver&&) noexcept;
    Saver& operator=(Saver&&) noexcept;

    /// Waits for the last save.
    ~Saver();

    /// Sets the `--save` file, and the autosave. Every save() rewrites both.
    void add_target(records::SaveFile file);
    void add_target(records::Autosave autosave);

    /// See Autosave::store_reconnect_info.
    void store_reconnect_info(std::string link);

    /// From now on save() doesn't wait for a slow disk. `waker` is woken, from another thread, whenever
    /// is_up_to_date() changes.
    void save_in_background(Waker waker);

    /// Writes the named file at the start, so that a bad name is known at once. But a file that holds
    /// something is replaced only by a game that has moves.
    void begin(const records::Record& record);

    /// Brings the kept files up to date.
    void save(const records::Record& record);

    /// As save(), but a game without moves makes and replaces no file.
    void save_if_started(const records::Record& record);

    /// Waits for the last save().
    void wait() const;

    /// Fails if saving has begun to fail since the last call. A run of failures is reported only once.
    Expected<> take_result();

    /// Whether the most recently completed save succeeded.
    bool is_up_to_date() const;

    /// The file that the player relies on, if it is out of date: the named one, or else "the autosave".
    std::optional<std::string> stale_file() const;

    /// Whether the autosave has this game, so that it can be continued.
    bool has_autosaved() const;

    /// Before the game is left: tries a failed save() again. It fails if moves would be lost.
    Expected<> flush(const records::Record& record);

    /// Empty if save_as() would replace nothing but this game's own last save. It waits for the last save().
    std::optional<ReplaceQuestion> question_before_saving(const std::filesystem::path& file,
                                                          const records::Record& record) const;

    /// Saves once, and waits for the disk. The player must have agreed to question_before_saving().
    Expected<> save_as(const std::filesystem::path& file, const records::Record& record);

    /// Where the game was last saved by name.
    const std::optional<std::filesystem::path>& own_file() const { return own_; }

private:
    /// The file at this path, with what earlier saves know of it. It waits for the last save().
    records::SaveFile file_for(const std::filesystem::path& path, const records::Record& record) const;

    std::unique_ptr<SaveTargets> targets_;
    std::optional<records::GameText> source_;
    std::vector<records::SaveFile> others_;  ///< Those that save_as() has written.
    std::optional<std::filesystem::path> own_;
    bool has_saved_ = false;
    bool saved_by_name_ = false;  ///< Since the last save().
};

/// The autosave for a game that is about to be played. If the archive has this game already, its file is used
/// again. Any other game that begins with moves is marked as assisted.
records::Autosave autosave_for(Match& match, const records::Archive& archive);

}  // namespace millstack::controller
