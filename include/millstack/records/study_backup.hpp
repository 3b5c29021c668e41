#pragma once

#include <filesystem>
#include <optional>

#include "millstack/records/record.hpp"
#include "millstack/support/work_queue.hpp"

namespace millstack::records {

/// A backup of a study's unsaved changes, which survives however the program ends.
class StudyBackup {
public:
    /// `folder` is created when it is first needed. Without a folder, keep() fails.
    StudyBackup(const std::optional<std::filesystem::path>& folder, const Game& game);

    /// Write or remove the backup in the background. Failures are ignored.
    void update(Record study);
    void discard();

    /// Writes the backup now, and returns its path. Throws Error.
    const std::filesystem::path& keep(const Record& study);

private:
    void write(const Record& study) const;

    std::optional<std::filesystem::path> file_;
    bool exists_ = false;
    WorkQueue queue_;
};

}  // namespace millstack::records
