#pragma once

#include <filesystem>

#include "millstack/support/descriptor.hpp"

namespace millstack {

/// The next version of a file, which takes the file's place only once it is whole. Failures throw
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

    /// Replaces the file. That survives the end of the program, but not yet a power cut.
    void commit();

    /// Replaces the file, and waits until the disk has both its bytes and its name.
    void commit_durably();

private:
    std::filesystem::path folder() const { return std::filesystem::absolute(file_).parent_path(); }

    std::filesystem::path file_;
    std::filesystem::path name_;  ///< The draft's own.
    Descriptor output_{-1};
    bool has_name_ = false;
};

/// Removes the drafts in a folder that no running program is writing. It never fails.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// The same for one file, which need not be a draft.
void remove_if_abandoned_draft(const std::filesystem::path& file);

}  // namespace millstack
