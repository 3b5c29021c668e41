#include "records/locks.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::records {

// MILLSTACK_NO_OFD_LOCKS lets the other systems' way be tested on Linux.
#if defined(F_OFD_SETLK) && !defined(MILLSTACK_NO_OFD_LOCKS)

// Each name stands for one byte of a single file. Only open file description locks will do for that: POSIX's
// own all lapse as soon as the process closes the file anywhere.
namespace {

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

std::optional<Lock> Lock::take(const std::filesystem::path& folder, std::string_view name) {
    Descriptor file(folder / lock_file, O_RDWR | O_CREAT);
    auto range = byte_of(name);
    if (!file || ::fcntl(file.number(), F_OFD_SETLK, &range) != 0) return std::nullopt;
    return Lock(std::move(file));
}

bool Lock::is_taken(const std::filesystem::path& folder, std::string_view name) {
    const Descriptor file(folder / lock_file, O_RDONLY | O_NONBLOCK);
    auto range = byte_of(name);
    return file && ::fcntl(file.number(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

#else

// flock() locks only whole files, so each name has one of its own.
namespace {

std::filesystem::path file_of(const std::filesystem::path& folder, std::string_view name) {
    return folder / fmt::format(".lock-{}", name);
}

}  // namespace

std::optional<Lock> Lock::take(const std::filesystem::path& folder, std::string_view name) {
    Descriptor file(file_of(folder, name), O_RDWR | O_CREAT);
    if (!file || ::flock(file.number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
    return Lock(std::move(file));
}

/// flock() can only be asked by trying it. A take() at that very moment fails, as if the game were in use.
bool Lock::is_taken(const std::filesystem::path& folder, std::string_view name) {
    const Descriptor file(file_of(folder, name), O_RDONLY | O_NONBLOCK);
    return file && ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

#endif

}  // namespace millstack::records
