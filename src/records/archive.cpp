#include "millstack/records/archive.hpp"

#include <utility>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "records/game_files.hpp"
#include "records/locks.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view studies_folder = "studies";

bool is_unchanged(const ArchivedGame& game) {
    try {
        return record_text(load_record(game.file)) == record_text(game.record);
    } catch (const Error&) {
        return false;
    }
}

std::optional<std::string> link_beside(const fs::path& game) try {
    return is_there(link_file(game)) ? std::optional(read_file(link_file(game))) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

struct Autosave::Claim {
    std::optional<fs::path> folder;
    fs::path file;  ///< Empty until a new game is first saved.
    std::optional<Lock> lock;
    std::string unsaved_link;

    /// Keeps the old name rather than fail, or replace another file.
    void change_suffix(std::string_view suffix) {
        const fs::path renamed = file.parent_path() / concat(game_name(file), suffix);
        if (renamed == file || is_there(renamed)) return;
        std::error_code error;
        fs::rename(file, renamed, error);
        if (!error || !is_there(file)) file = renamed;
    }
};

Autosave::Autosave(std::unique_ptr<Claim> claim) : claim_(std::move(claim)) {}
Autosave::Autosave(Autosave&&) noexcept = default;
Autosave& Autosave::operator=(Autosave&&) noexcept = default;
Autosave::~Autosave() = default;

void Autosave::save(const Record& record) {
    auto& [folder, file, lock, unsaved_link] = *claim_;
    if (!folder) throw Error("can't save the game: neither HOME nor XDG_STATE_HOME is set");
    if (make_folder(*folder)) lock.reset();  // If the folder was removed, so were its locks.
    if (file.empty()) file = *folder / new_file_name(record.history.game());
    if (!lock) lock = Lock::take(*folder, game_name(file));
    if (!unsaved_link.empty()) write_file(link_file(file), unsaved_link, Outlasts::Kill);
    unsaved_link.clear();

    // The name changes before an undo reopens the game but after a move ends it. Whenever the program is
    // killed, an unfinished game therefore has a name that game_to_continue() looks at.
    if (!record.outcome()) claim_->change_suffix(unfinished_suffix);
    save_record(file, record, Outlasts::Kill);
    if (record.outcome()) claim_->change_suffix(finished_suffix);

    // The system's own time stamps are too coarse to tell which of two quick saves came last.
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

void Autosave::keep_link(std::string link) {
    claim_->unsaved_link = std::move(link);
}

Archive::Archive(std::optional<fs::path> folder) : folder_(std::move(folder)) {}

std::vector<ArchivedGame> Archive::games() {
    std::vector<ArchivedGame> games;
    if (!folder_) return games;
    for (const GameFile& entry : game_files_in(*folder_, Finished::Included)) {
        if (auto game = open_game(*folder_, entry, warnings_)) games.push_back(std::move(*game));
    }
    return games;
}

std::optional<ArchivedGame> Archive::game_to_continue() {
    if (!folder_) return std::nullopt;
    for (const GameFile& entry : game_files_in(*folder_, Finished::LeftOut)) {
        if (Lock::is_taken(*folder_, game_name(entry.name))) continue;
        auto game = open_game(*folder_, entry, warnings_);
        if (game && !game->record.outcome()) return game;
    }
    return std::nullopt;
}

Autosave Archive::begin_game() const {
    return Autosave(std::make_unique<Autosave::Claim>(Autosave::Claim{.folder = folder_}));
}

Autosave Archive::resume(const ArchivedGame& game) const {
    auto lock = folder_ ? Lock::take(*folder_, game_name(game.file)) : std::nullopt;
    if (!lock || !is_unchanged(game)) return begin_game();
    return Autosave(std::make_unique<Autosave::Claim>(Autosave::Claim{folder_, game.file, std::move(lock)}));
}

std::optional<std::string> Archive::link_of(const ArchivedGame& game) const {
    return folder_ ? link_beside(*folder_ / game.file.filename()) : std::nullopt;
}

std::optional<ArchivedGame> Archive::game_with_link(const std::function<bool(std::string_view)>& wanted) {
    if (!folder_) return std::nullopt;
    for (const GameFile& entry : game_files_in(*folder_, Finished::Included)) {
        const auto link = link_beside(*folder_ / entry.name);
        if (link && wanted(*link)) return open_game(*folder_, entry, warnings_);
    }
    return std::nullopt;
}

fs::path Archive::keep_study(const Record& study) const {
    if (!folder_) throw Error("can't keep the study: neither HOME nor XDG_STATE_HOME is set");
    make_folder(*folder_ / studies_folder);
    fs::path file = *folder_ / studies_folder / new_file_name(study.history.game());
    save_record(file, study);
    return file;
}

std::optional<fs::path> Archive::kept_studies() const {
    return folder_ && is_there(*folder_ / studies_folder) ? std::optional(*folder_ / studies_folder)
                                                          : std::nullopt;
}

std::vector<std::string> Archive::take_warnings() {
    return std::exchange(warnings_, {});
}

}  // namespace millstack::records
