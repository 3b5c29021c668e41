#include "millstack/records/files.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <tuple>

#include "millstack/records/folders.hpp"
#include "millstack/support/draft.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

Error failure(std::string_view prefix, const fs::path& file, std::string_view cause) {
    return Error(std::string(cause)).add_context(fmt::format("{}{}", prefix, printable(file.string())));
}

/// Blocks a signal in this thread until it is destroyed, so that a write fails instead of ending the program.
class BlockedSignal {
public:
    explicit BlockedSignal(int signal) : signal_(signal) {
        sigemptyset(&blocked_);
        sigaddset(&blocked_, signal);
        pthread_sigmask(SIG_BLOCK, &blocked_, &before_);
    }
    BlockedSignal(const BlockedSignal&) = delete;
    BlockedSignal& operator=(const BlockedSignal&) = delete;
    ~BlockedSignal() {
        sigset_t pending;
        if (sigpending(&pending) == 0 && sigismember(&pending, signal_) == 1) sigwait(&blocked_, &signal_);
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }

private:
    int signal_;
    sigset_t blocked_{};
    sigset_t before_{};
};

void write_all(int descriptor, std::string_view bytes) {
    const BlockedSignal size_limit(SIGXFSZ);
    const BlockedSignal broken_pipe(SIGPIPE);
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        check_system_call(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(written);
    }
}

/// The descriptor of stdout or stderr, if it is open on `target`. When output is redirected, /dev/stdout
/// leads to a regular file, and replacing that file would lose the output.
std::optional<int> output_stream_to(const Status& target) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        Status status{};
        const bool open = ::fstat(stream, &status) == 0;
        if (open && status.st_dev == target.st_dev && status.st_ino == target.st_ino) return stream;
    }
    return std::nullopt;
}

void write_to_device(const fs::path& file, std::string_view bytes) {
    // Open without blocking, so that a pipe with no reader fails at once. The write itself may block.
    const Descriptor device(file, O_WRONLY | O_NONBLOCK);
    check_system_call(device && ::fcntl(device.number(), F_SETFL, 0) == 0);
    write_all(device.number(), bytes);
}

/// Follows symbolic links. Unlike fs::canonical, it accepts a target that doesn't exist yet.
fs::path follow_links(fs::path file) {
    while (fs::is_symlink(file)) file = file.parent_path() / fs::read_symlink(file);
    return file;
}

bool make_private_folders(const fs::path& folder) {
    if (folder.empty() || fs::is_directory(folder)) return false;
    make_private_folders(folder.parent_path());
    if (::mkdir(folder.c_str(), S_IRWXU) == 0) return true;
    check_system_call(errno == EEXIST);  // Another process may have just created it.
    if (!fs::is_directory(folder)) throw std::system_error(std::make_error_code(std::errc::not_a_directory));
    return false;
}

/// Copies the owner, group and permissions as far as that is allowed. Only root may change the owner, and
/// some file systems have no owners or permissions at all.
void copy_ownership(const Status& old, int descriptor) {
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(descriptor, old.st_mode & 0777);
}

void set_time_stamp(int descriptor, fs::file_time_type time) {
    using namespace std::chrono;
    const auto since_1970 = duration_cast<nanoseconds>(file_clock::to_sys(time).time_since_epoch());
    const timespec stamp{since_1970 / 1s, (since_1970 % 1s).count()};
    ::futimens(descriptor, std::array{stamp, stamp}.data());
}

/// `old` is null for a new file.
void replace(const fs::path& file, std::string_view bytes, const Status* old, Durability durability,
             std::optional<fs::file_time_type> time_stamp) {
    Draft draft(follow_links(file), old != nullptr ? S_IRUSR | S_IWUSR : 0666);
    if (old != nullptr) copy_ownership(*old, draft.descriptor());
    write_all(draft.descriptor(), bytes);
    if (time_stamp) set_time_stamp(draft.descriptor(), *time_stamp);
    durability == Durability::PowerCut ? draft.commit_durably() : draft.commit();
}

std::optional<fs::path> own_folder(const char* variable, std::string_view under_home) {
    // The XDG specification says to ignore a relative path.
    const char* base = std::getenv(variable);
    if (base != nullptr && fs::path(base).is_absolute()) return fs::path(base) / "millstack";
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') return std::nullopt;
    return fs::path(home) / under_home / "millstack";
}

}  // namespace

std::string read_file(const fs::path& file) try {
    const Descriptor input(file, O_RDONLY);
    check_system_call(static_cast<bool>(input));
    std::string bytes;
    std::array<char, 16384> block{};
    while (const ssize_t count = ::read(input.number(), block.data(), block.size())) {
        check_system_call(count > 0 || errno == EINTR);
        if (count > 0) bytes.append(block.data(), count);
        if (bytes.size() > max_bytes) throw failure("", file, too_many_bytes());
    }
    return bytes;
} catch (const std::system_error& error) {
    throw failure("", file, error.code().message());
}

void write_file(const fs::path& file, std::string_view bytes, Durability durability,
                std::optional<fs::file_time_type> time_stamp) try {
    Status old{};
    if (::stat(file.c_str(), &old) != 0) {
        check_system_call(errno == ENOENT);
        replace(file, bytes, nullptr, durability, time_stamp);
    } else if (const auto stream = output_stream_to(old)) {
        write_all(*stream, bytes);
    } else if (!S_ISREG(old.st_mode)) {
        write_to_device(file, bytes);
    } else {
        // Renaming would override a file's write protection.
        check_system_call(::faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0);
        replace(file, bytes, &old, durability, time_stamp);
    }
} catch (const std::system_error& error) {
    throw failure("can't write ", file, error.code().message());
}

bool make_folder(const fs::path& folder) try {
    return make_private_folders(folder);
} catch (const std::system_error& error) {
    throw failure("can't make the folder ", folder, error.code().message());
}

bool is_stream(const fs::path& file) {
    Status status{};
    return ::stat(file.c_str(), &status) == 0 && (!S_ISREG(status.st_mode) || output_stream_to(status));
}

void remove_drafts_beside(const fs::path& file) {
    if (is_stream(file)) return;
    std::error_code unknown;
    remove_abandoned_drafts(fs::weakly_canonical(fs::absolute(file, unknown), unknown).parent_path());
}

Descriptor lock_folder(const fs::path& folder) {
    using namespace std::chrono_literals;
    Descriptor lock(folder.empty() ? "." : folder, O_RDONLY);
    for (auto waited = 0ms; waited < 1s; waited += 1ms) {
        if (::flock(lock.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
        std::this_thread::sleep_for(1ms);
    }
    return lock;
}

std::optional<fs::path> state_folder() {
    return own_folder("XDG_STATE_HOME", ".local/state");
}

std::optional<fs::path> config_folder() {
    return own_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<fs::path> cache_folder() {
    return own_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace millstack::records
