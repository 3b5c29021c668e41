#include "millstack/records/autosave.hpp"

#include <utility>

#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/draft.hpp"
#include "millstack/support/text.hpp"
#include "records/pgn/tags.hpp"
#include "records/storage/game_files.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journal_folder = ".journal";
constexpr std::string_view journal_suffix = ".journal";

/// The file's modification time, or the earliest possible time if it doesn't exist.
fs::file_time_type modification_time(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

void remove_if_possible(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
}

}  // namespace

struct Autosave::Claim {
    std::optional<fs::path> folder;
    std::string name;  ///< As game_name() gives it. Empty until a new game is first saved.
    std::optional<GameLock> lock;
    std::string unsaved_link;
    std::optional<fs::file_time_type> journalled;

    // Once the game has a name, only store() touches these two.
    fs::path file;
    std::optional<fs::file_time_type> stored;

    ~Claim() {
        if (journalled && journalled == stored) remove_if_possible(journal_file());
    }

    fs::path journal_file() const {
        return *folder / journal_folder / fmt::format("{}{}", name, journal_suffix);
    }

    /// Creates whichever is missing of the folder, the game's name, its lock and its reconnection file.
    void prepare(const Game& game) {
        if (!folder) throw Error("can't save the game: neither HOME nor XDG_STATE_HOME is set");
        if (make_folder(*folder)) lock.reset();  // If the folder was removed, so were its locks.
        if (name.empty()) {
            file = *folder / new_file_name(game);
            name = game_name(file);
        }
        if (!lock) lock = GameLock::take(*folder, name);
        if (!unsaved_link.empty())
            write_file(link_file(*folder / fmt::format("{}{}", name, unfinished_suffix)), unsaved_link);
        unsaved_link.clear();
    }

    /// Renames the game's file. Keeps the old name if that fails or would replace another file.
    void change_suffix(std::string_view suffix) {
        const fs::path renamed = *folder / fmt::format("{}{}", name, suffix);
        if (renamed == file || file_exists(renamed)) return;
        std::error_code error;
        fs::rename(file, renamed, error);
        if (!error || !file_exists(file)) file = renamed;
    }
};

Autosave::Snapshot::Snapshot(const Record& record)
    : game(&record.history.game()), text(record_text(record)), finished(record.outcome().has_value()) {}

Autosave::Autosave(std::optional<fs::path> folder) : claim_(std::make_unique<Claim>()) {
    claim_->folder = std::move(folder);
}

Autosave::Autosave(Autosave&&) noexcept = default;
Autosave& Autosave::operator=(Autosave&&) noexcept = default;
Autosave::~Autosave() = default;

std::optional<Autosave> Autosave::claim(const fs::path& file) {
    Autosave autosave(file.parent_path());
    Claim& claim = *autosave.claim_;
    claim.file = file;
    claim.name = game_name(file);
    claim.lock = GameLock::take(file.parent_path(), claim.name);
    return claim.lock ? std::optional(std::move(autosave)) : std::nullopt;
}

void Autosave::save(const Record& record) {
    claim_->prepare(record.history.game());
    store(Snapshot(record));
}

void Autosave::journal(const Snapshot& snapshot) {
    claim_->prepare(*snapshot.game);
    claim_->journalled = snapshot.taken;
    const fs::path file = claim_->journal_file();
    try {
        make_folder(file.parent_path());
        write_file(file, snapshot.text, Durability::Kill, snapshot.taken);
    } catch (const Error&) {
        remove_if_possible(file);  // The old journal is stale. store() reports a lasting failure.
    }
}

void Autosave::store(const Snapshot& snapshot) {
    // Rename before writing when an undo reopens the game, and after writing when a move ends it. Wherever a
    // kill falls, an unfinished game then has a name that game_to_continue() looks at.
    if (!snapshot.finished) claim_->change_suffix(unfinished_suffix);
    // Stamp the file with the snapshot's time, which recover_journals() compares with the journal's. The
    // system's own time stamps are too coarse to order two quick saves.
    write_file(claim_->file, snapshot.text, Durability::PowerCut, snapshot.taken);
    if (snapshot.finished) claim_->change_suffix(finished_suffix);
    claim_->stored = snapshot.taken;
}

void Autosave::store_reconnect_info(std::string link) {
    claim_->unsaved_link = std::move(link);
}

void Autosave::recover_journals(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator next(folder / journal_folder, error); !error && next != fs::end(next);
         next.increment(error)) {
        const fs::path& journal = next->path();
        remove_if_abandoned_draft(journal);
        if (journal.extension() != journal_suffix) continue;
        const fs::path unfinished = folder / fmt::format("{}{}", journal.stem().string(), unfinished_suffix);
        const fs::path finished = folder / fmt::format("{}{}", journal.stem().string(), finished_suffix);
        auto autosave = claim(!file_exists(unfinished) && file_exists(finished) ? finished : unfinished);
        if (!autosave) continue;

        std::optional<Snapshot> snapshot;
        try {
            const std::string text = read_file(journal);
            snapshot.emplace(read_record(text).record);
            snapshot->taken = modification_time(journal);
            // The game's file may have been edited or played on since.
            if (snapshot->taken >= modification_time(autosave->claim_->file)) autosave->store(*snapshot);
        } catch (const NewerFormat&) {
            continue;  // Leave it for the newer release that wrote it.
        } catch (const Error&) {
            // Keep a readable journal that could not be stored. Drop an unreadable one, as the game's own
            // file is intact.
            if (snapshot) continue;
        }
        remove_if_possible(journal);
    }
}

}  // namespace millstack::records
