#include "records/storage/game_files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <random>
#include <tuple>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/draft.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;
using SystemClock = std::chrono::system_clock;

std::string local_time(SystemClock::time_point moment, const char* pattern) {
    const std::time_t seconds = SystemClock::to_time_t(moment);
    std::tm parts{};
    ::localtime_r(&seconds, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

bool is_oversized(const fs::path& file) {
    std::error_code error;
    return fs::file_size(file, error) > max_bytes && !error;
}

/// Renames a damaged file, and returns a warning for the user.
std::string set_aside(const fs::path& file, std::string_view damage) {
    fs::path aside = file.string() + ".damaged";
    for (int copy = 2; file_exists(aside); ++copy) aside = fmt::format("{}.damaged-{}", file.string(), copy);
    std::error_code error;
    fs::rename(file, aside, error);
    return fmt::format("A saved game is damaged ({}). It is kept as {}.", damage,
                       printable((error ? file : aside).string()));
}

constexpr std::string_view lock_file = ".locks";

/// The byte that stands for a game. Different releases may run at once, so this must never change.
struct flock byte_of(std::string_view name) {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    range.l_start = static_cast<off_t>(stable_hash(name) >> 34);  // Small enough for every file system.
    range.l_len = 1;
    return range;
}

}  // namespace

std::string GameFile::saved_at() const {
    return local_time(
        std::chrono::time_point_cast<SystemClock::duration>(std::chrono::file_clock::to_sys(written)),
        "%Y-%m-%d %H:%M");
}

std::string game_name(const fs::path& file) {
    const fs::path name = file.stem();
    return (file.native().ends_with(finished_suffix) ? name.stem() : name).string();
}

fs::path link_file(const fs::path& game) {
    return game.parent_path() / fmt::format("{}.link", game_name(game));
}

std::string new_file_name(const Game& game) {
    return fmt::format("{}{}-{}{}", local_time(SystemClock::now(), "%Y-%m-%d-%H%M%S-"), game.id,
                       std::random_device()(), unfinished_suffix);
}

bool file_exists(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

std::vector<GameFile> game_files_in(const fs::path& folder, Finished finished) {
    if (!folder.empty()) Autosave::recover_journals(folder);
    std::vector<GameFile> entries;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::end(next); next.increment(error)) {
        const std::string& path = next->path().native();
        if (!path.ends_with(unfinished_suffix)) {
            remove_if_abandoned_draft(next->path());
        } else if (finished == Finished::Included || !path.ends_with(finished_suffix)) {
            std::error_code vanished;
            const auto written = next->last_write_time(vanished);
            if (!vanished && next->is_regular_file(vanished))
                entries.push_back({next->path().filename().string(), written});
        }
    }
    // A game saved while the system clock was ahead must not stay in front of all later games.
    constexpr std::chrono::seconds coarsest_stamp{2};
    const auto latest = fs::file_time_type::clock::now() + coarsest_stamp;
    std::ranges::sort(entries, std::greater(), [latest](const GameFile& entry) {
        return std::tuple(entry.written <= latest, entry.written, std::string_view(entry.name));
    });
    return entries;
}

std::optional<ArchivedGame> open_game(const fs::path& folder, const GameFile& entry,
                                      std::vector<std::string>& warnings) {
    const fs::path file = folder / entry.name;
    std::optional<std::string> bytes;
    try {
        bytes = read_file(file);
        return ArchivedGame{file, entry.saved_at(), read_record(*bytes).record};
    } catch (const NewerFormat&) {
        return std::nullopt;  // Leave it for the newer release that wrote it.
    } catch (const Error& error) {
        if (bytes || is_oversized(file)) {
            // A process that is playing this game will repair the file with its next save.
            const bool in_play = GameLock::is_taken(folder, game_name(file));
            if (!in_play) warnings.push_back(set_aside(file, error.what()));
        } else if (file_exists(file)) {
            warnings.push_back(fmt::format("A saved game was passed over: {}.", error.what()));
        }
        return std::nullopt;
    }
}

// A game is locked as one byte of a shared file, which flock() can't do. Drafts and folders are locked whole,
// with flock(), because fcntl() can't lock a folder. Running copies of earlier releases use the same locks.
std::optional<GameLock> GameLock::take(const std::filesystem::path& folder, std::string_view name) {
    Descriptor file(folder / lock_file, O_RDWR | O_CREAT);
    auto range = byte_of(name);
    if (!file || ::fcntl(file.number(), F_OFD_SETLK, &range) != 0) return std::nullopt;
    return GameLock(std::move(file));
}

bool GameLock::is_taken(const std::filesystem::path& folder, std::string_view name) {
    const Descriptor file(folder / lock_file, O_RDONLY | O_NONBLOCK);
    auto range = byte_of(name);
    return file && ::fcntl(file.number(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

}  // namespace millstack::records
