#pragma once

#include <filesystem>
#include <optional>

#include "millstack/records/record.hpp"
#include "millstack/support/work_queue.hpp"

namespace millstack::records {

/// A copy of a study that has unsaved changes, so that no end of the program loses them.
class StudyBackup {
public:
    /// `folder` is made when it is first needed. Without one, nothing can be kept.
    StudyBackup(const std::optional<std::filesystem::path>& folder, const Game& game);

    /// Neither waits for the disk, and neither reports a failure.
    void update(Record study);
    void discard();

    /// Waits for the disk, and returns the file. Throws Error.
    const std::filesystem::path& keep(const Record& study);

private:
    void write(const Record& study) const;

    std::optional<std::filesystem::path> file_;
    bool exists_ = false;
    WorkQueue queue_;
};

}  // namespace millstack::records
