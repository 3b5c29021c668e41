#include "records/locks.hpp"

#include <fcntl.h>

#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::records {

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

}  // namespace millstack::records
