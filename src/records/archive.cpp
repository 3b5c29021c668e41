#include "millstack/records/archive.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <random>
#include <tuple>
#include <utility>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"
#include "records/locks.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;
using SystemClock = std::chrono::system_clock;

// A file's name tells whether its game is over, so that starting up needn't open any of those that are.
constexpr std::string_view unfinished_suffix = ".pgn";
constexpr std::string_view finished_suffix = ".finished.pgn";

/// What stays the same in a file's name when its game ends.
std::string game_name(const fs::path& file) {
    const fs::path name = file.stem();
    return (file.native().ends_with(finished_suffix) ? name.stem() : name).string();
}

std::string local_time(SystemClock::time_point moment, const char* pattern) {
    const std::time_t seconds = SystemClock::to_time_t(moment);
    std::tm parts{};
    ::localtime_r(&seconds, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

/// "2026-12-25-140503-morris-2740961853.pgn". Even without locks, two copies won't choose the same.
std::string new_file_name(const Game& game) {
    return concat(local_time(SystemClock::now(), "%Y-%m-%d-%H%M%S-"), game.id, '-', std::random_device()(),
                  unfinished_suffix);
}

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

bool is_oversized(const fs::path& file) {
    std::error_code error;
    return fs::file_size(file, error) > most_bytes && !error;
}

/// A clock that was wrong must not keep a game ahead of all that are played later.
bool is_believable(fs::file_time_type written) {
    constexpr std::chrono::seconds coarsest_stamp{2};
    return written <= fs::file_time_type::clock::now() + coarsest_stamp;
}

struct GameFile {
    bool believable;
    fs::file_time_type written;
    fs::path file;

    bool operator>(const GameFile& other) const {
        return std::tie(believable, written, file) > std::tie(other.believable, other.written, other.file);
    }
};

enum class Finished : bool { LeftOut, Included };

/// Newest first, but those from the future last.
std::vector<GameFile> entries_in(const std::optional<fs::path>& folder, Finished finished) {
    std::vector<GameFile> entries;
    if (!folder) return entries;
    std::error_code error;
    for (fs::directory_iterator next(*folder, error); !error && next != fs::end(next);
         next.increment(error)) {
        const std::string& path = next->path().native();
        if (!path.ends_with(unfinished_suffix)) {
            remove_if_abandoned(next->path());
        } else if (finished == Finished::Included || !path.ends_with(finished_suffix)) {
            std::error_code vanished;
            const auto written = next->last_write_time(vanished);
            if (!vanished && next->is_regular_file(vanished))
                entries.push_back({is_believable(written), written, next->path()});
        }
    }
    std::sort(entries.begin(), entries.end(), std::greater());
    return entries;
}

/// Returns a sentence on what became of the file.
std::string set_aside(const fs::path& file, std::string_view damage) {
    fs::path aside = file.string() + ".damaged";
    for (int copy = 2; is_there(aside); ++copy) aside = concat(file.string(), ".damaged-", copy);
    std::error_code error;
    fs::rename(file, aside, error);
    return concat("A saved game is damaged (", damage, "). It is kept as ",
                  printable((error ? file : aside).string()), '.');
}

std::optional<ArchivedGame> open_entry(const GameFile& entry, std::vector<std::string>& warnings) {
    std::optional<std::string> bytes;
    try {
        bytes = read_file(entry.file);
        const auto written = std::chrono::time_point_cast<SystemClock::duration>(
            std::chrono::file_clock::to_sys(entry.written));
        return ArchivedGame{entry.file, local_time(written, "%Y-%m-%d %H:%M"), read_record(*bytes)};
    } catch (const NewerFormat&) {
        return std::nullopt;  // The release that wrote it will want it back.
    } catch (const Error& error) {
        if (bytes || is_oversized(entry.file)) {
            // A copy of the program that is playing this game mends the file with its next move.
            const bool in_play = Lock::is_taken(entry.file.parent_path(), game_name(entry.file));
            if (!in_play) warnings.push_back(set_aside(entry.file, error.what()));
        } else if (is_there(entry.file)) {
            warnings.push_back(concat("A saved game was passed over: ", error.what(), '.'));
        }
        return std::nullopt;
    }
}

bool is_unchanged(const ArchivedGame& game) {
    try {
        return record_text(load_record(game.file)) == record_text(game.record);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

struct Autosave::Claim {
    std::optional<fs::path> folder;
    fs::path file;  ///< Empty until a new game is first saved.
    std::optional<Lock> lock;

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
    auto& [folder, file, lock] = *claim_;
    if (!folder) throw Error("can't save the game: neither HOME nor XDG_STATE_HOME is set");
    if (make_folder(*folder)) lock.reset();  // If the folder was removed, so were its locks.
    if (file.empty()) file = *folder / new_file_name(record.history.game());
    if (!lock) lock = Lock::take(*folder, game_name(file));

    // The name changes before an undo reopens the game but after a move ends it. Whenever the program is
    // killed, an unfinished game therefore has a name that game_to_continue() looks at.
    if (!record.outcome()) claim_->change_suffix(unfinished_suffix);
    save_record(file, record, Outlasts::Kill);
    if (record.outcome()) claim_->change_suffix(finished_suffix);

    // The system's own time stamps are too coarse to tell which of two quick saves came last.
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

Archive::Archive(std::optional<fs::path> folder) : folder_(std::move(folder)) {}

std::vector<ArchivedGame> Archive::games() {
    std::vector<ArchivedGame> games;
    for (const GameFile& entry : entries_in(folder_, Finished::Included)) {
        if (auto game = open_entry(entry, warnings_)) games.push_back(std::move(*game));
    }
    return games;
}

std::optional<ArchivedGame> Archive::game_to_continue() {
    for (const GameFile& entry : entries_in(folder_, Finished::LeftOut)) {
        if (Lock::is_taken(*folder_, game_name(entry.file))) continue;
        auto game = open_entry(entry, warnings_);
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

std::vector<std::string> Archive::take_warnings() {
    return std::exchange(warnings_, {});
}

}  // namespace millstack::records
