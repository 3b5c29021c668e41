#include "millstack/records/study_backup.hpp"

#include <utility>

#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "records/storage/game_files.hpp"

namespace millstack::records {

StudyBackup::StudyBackup(const std::optional<std::filesystem::path>& folder, const Game& game) {
    if (folder) file_ = *folder / new_file_name(game);
}

void StudyBackup::write(const Record& study) const {
    if (!file_) throw Error("can't keep the study: neither HOME nor XDG_STATE_HOME is set");
    make_folder(file_->parent_path());
    remove_drafts_beside(*file_);
    save_record(*file_, study);
}

void StudyBackup::update(Record study) {
    exists_ = file_.has_value();
    queue_.post("study", [this, study = std::move(study)] {
        try {
            write(study);
        } catch (const std::exception&) {
            return;  // keep() tries again, and says why it fails.
        }
    });
}

void StudyBackup::discard() {
    if (!std::exchange(exists_, false)) return;
    queue_.post("study", [this] {
        std::error_code ignored;
        std::filesystem::remove(*file_, ignored);
        std::filesystem::remove(file_->parent_path(), ignored);  // Only if it is empty.
    });
}

const std::filesystem::path& StudyBackup::keep(const Record& study) {
    queue_.wait();
    write(study);
    return *file_;
}

}  // namespace millstack::records
