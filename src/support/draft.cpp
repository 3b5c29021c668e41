#include "millstack/support/draft.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <ctime>
#include <random>

#include "millstack/support/text.hpp"

namespace millstack {
namespace {

constexpr std::string_view draft_prefix = ".millstack-draft-";

/// Release 1.1 gave the draft of a Morris solution a name of this kind.
constexpr std::string_view solution_draft_suffix = ".solution1.partial";

/// An O_TMPFILE file can be given a name only by linking it from this folder.
constexpr const char* open_files = "/proc/self/fd/";

/// Returns a closed descriptor if the system or the file system lacks O_TMPFILE.
Descriptor open_unnamed([[maybe_unused]] const std::filesystem::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
    if (::access(open_files, F_OK) == 0) return {folder, O_WRONLY | O_TMPFILE, mode};
#endif
    return Descriptor(-1);
}

}  // namespace

Draft::Draft(std::filesystem::path file, mode_t mode)
    : file_(std::move(file)),
      name_(folder() / fmt::format("{}{}", draft_prefix, std::random_device()())),
      output_(open_unnamed(folder(), mode)) {
    if (!output_) {
        output_ = Descriptor(name_, O_WRONLY | O_CREAT | O_EXCL, mode);
        check_system_call(static_cast<bool>(output_));
        has_name_ = true;
    }
    ::flock(descriptor(), LOCK_EX);  // The lock shows other processes that the draft is in use.
}

Draft::~Draft() {
    if (has_name_) ::unlink(name_.c_str());
}

void Draft::commit() {
    if (!has_name_) {
        const std::string unnamed = fmt::format("{}{}", open_files, descriptor());
        check_system_call(::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) ==
                          0);
        has_name_ = true;
    }
    std::filesystem::rename(name_, file_);
    has_name_ = false;
}

void Draft::commit_durably() {
    // Some file systems can't sync, and say so with EINVAL.
    check_system_call(::fsync(descriptor()) == 0 || errno == EINVAL);
    commit();
    // Sync the folder, which holds the new name. A failure is ignored, as the file is already replaced.
    if (const Descriptor names(folder(), O_RDONLY); names) ::fsync(names.number());
}

void remove_if_abandoned_draft(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    if (!name.starts_with(draft_prefix) && !name.ends_with(solution_draft_suffix)) return;
    const Descriptor draft(file, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    struct stat status {};
    if (!draft || ::fstat(draft.number(), &status) != 0) return;
    // An empty draft may be so new that its writer has not locked it yet.
    if (status.st_size == 0 && std::time(nullptr) < status.st_mtime + 2) return;
    if (::flock(draft.number(), LOCK_SH | LOCK_NB) == 0) ::unlink(file.c_str());
}

void remove_abandoned_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator next(folder, error); !error && next != end(next);
         next.increment(error))
        remove_if_abandoned_draft(next->path());
}

}  // namespace millstack
