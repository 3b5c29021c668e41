#include "millstack/records/archive.hpp"

#include <utility>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "records/storage/game_files.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view studies_folder = "studies";

bool is_unchanged(const ArchivedGame& game) {
    try {
        return record_text(load_record(game.file).record) == record_text(game.record);
    } catch (const Error&) {
        return false;
    }
}

/// Whether the records are equal, apart from the time left.
bool is_copy_of(const Record& saved, Record other) {
    if (saved.seed != other.seed) return false;
    other.time_left = saved.time_left;
    return record_text(saved) == record_text(other);
}

std::optional<std::string> link_beside(const fs::path& game) try {
    return file_exists(link_file(game)) ? std::optional(read_file(link_file(game))) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

Archive::Archive(std::optional<fs::path> folder) : folder_(std::move(folder)) {}

std::optional<ArchivedGame> Archive::game_to_continue() {
    if (!folder_) return std::nullopt;
    for (const GameFile& entry : game_files_in(*folder_, Finished::LeftOut)) {
        if (GameLock::is_taken(*folder_, game_name(entry.name))) continue;
        auto game = open_game(*folder_, entry, warnings_);
        if (game && !game->record.outcome()) return game;
    }
    return std::nullopt;
}

std::optional<ArchivedGame> Archive::find_unfinished(const Record& record) const {
    if (!folder_) return std::nullopt;
    for (const GameFile& entry : game_files_in(*folder_, Finished::LeftOut)) {
        try {
            ArchivedGame game{*folder_ / entry.name, entry.saved_at(),
                              load_record(*folder_ / entry.name).record};
            if (is_copy_of(game.record, record)) return game;
        } catch (const Error&) {
            continue;  // The lists of games report a damaged file.
        }
    }
    return std::nullopt;
}

Autosave Archive::resume(const ArchivedGame& game) const {
    auto autosave = Autosave::claim(game.file);
    return autosave && is_unchanged(game) ? std::move(*autosave) : begin_game();
}

std::optional<std::string> Archive::reconnect_info_of(const ArchivedGame& game) const {
    return folder_ ? link_beside(*folder_ / game.file.filename()) : std::nullopt;
}

std::optional<ArchivedGame> Archive::game_with_reconnect_info(
    const std::function<bool(std::string_view)>& wanted,
    const std::function<bool(const Record&)>& game_wanted) {
    if (!folder_) return std::nullopt;
    for (const GameFile& entry : game_files_in(*folder_, Finished::Included)) {
        const auto link = link_beside(*folder_ / entry.name);
        if (!link || !wanted(*link)) continue;
        auto game = open_game(*folder_, entry, warnings_);
        if (!game_wanted || (game && game_wanted(game->record))) return game;
    }
    return std::nullopt;
}

StudyBackup Archive::back_up_study(const Game& game) const {
    return {folder_ ? std::optional(*folder_ / studies_folder) : std::nullopt, game};
}

std::optional<fs::path> Archive::kept_studies() const {
    return folder_ && file_exists(*folder_ / studies_folder) ? std::optional(*folder_ / studies_folder)
                                                             : std::nullopt;
}

std::vector<std::string> Archive::take_warnings() {
    return std::exchange(warnings_, {});
}

}  // namespace millstack::records
