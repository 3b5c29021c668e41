#pragma once

#include <filesystem>

#include "millstack/support/descriptor.hpp"

namespace millstack {

/// A temporary file that replaces its target atomically once it is complete. Failures throw
/// std::system_error.
///
/// Where the system allows it (O_TMPFILE), a draft has no name while it is written, so a killed program
/// leaves nothing behind. Elsewhere it is a hidden file, which remove_abandoned_drafts() clears away.
class Draft {
public:
    /// `mode` is as for open(), so the umask applies.
    explicit Draft(std::filesystem::path file, mode_t mode = 0666);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    int descriptor() const { return output_.number(); }

    /// Replaces the target. The new contents survive a crash of the program, but perhaps not a power cut.
    void commit();

    /// Replaces the target, and waits until both the file and its folder are synced to the disk.
    void commit_durably();

private:
    std::filesystem::path folder() const { return std::filesystem::absolute(file_).parent_path(); }

    std::filesystem::path file_;
    std::filesystem::path name_;  ///< The draft's temporary name.
    Descriptor output_{-1};
    bool has_name_ = false;
};

/// Removes the drafts in a folder that no running program is writing. It never fails.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// Removes `file` if it is a draft that no running program is writing.
void remove_if_abandoned_draft(const std::filesystem::path& file);

}  // namespace millstack
