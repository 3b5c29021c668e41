#include "millstack/records/files.hpp"

#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <random>
#include <system_error>

#include "millstack/support/descriptor.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

constexpr std::string_view draft_prefix = ".millstack-draft-";

/// Turns the failure of a system call into the exception that std::filesystem throws too.
void check(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

Error failure(std::string_view preamble, const fs::path& file, std::string_view cause) {
    return Error{concat(preamble, printable(file.string()), ": ", cause)};
}

/// While it lives, a write that would raise this signal and end the program merely fails.
class IgnoredSignal {
public:
    explicit IgnoredSignal(int signal) : signal_(signal) {
        struct sigaction ignore {};
        ignore.sa_handler = SIG_IGN;
        ::sigaction(signal_, &ignore, &before_);
    }
    IgnoredSignal(const IgnoredSignal&) = delete;
    IgnoredSignal& operator=(const IgnoredSignal&) = delete;
    ~IgnoredSignal() { ::sigaction(signal_, &before_, nullptr); }

private:
    int signal_;
    struct sigaction before_ {};
};

void write_all(int descriptor, std::string_view bytes) {
    const IgnoredSignal size_limit(SIGXFSZ);
    const IgnoredSignal broken_pipe(SIGPIPE);
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        check(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(written);
    }
}

/// With output redirected, /dev/stdout leads to a regular file, and replacing that would lose the output.
std::optional<int> output_stream_to(const Status& target) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        Status status{};
        const bool open = ::fstat(stream, &status) == 0;
        if (open && status.st_dev == target.st_dev && status.st_ino == target.st_ino) return stream;
    }
    return std::nullopt;
}

void write_to_device(const fs::path& file, std::string_view bytes) {
    // Opening a pipe that nobody reads must fail, not wait for ever. Writing may wait.
    const Descriptor device(file, O_WRONLY | O_NONBLOCK);
    check(device && ::fcntl(device.number(), F_SETFL, 0) == 0);
    write_all(device.number(), bytes);
}

/// Unlike fs::canonical, this follows a link to a file that is yet to be made.
fs::path behind_links(fs::path file) {
    while (fs::is_symlink(file)) file = file.parent_path() / fs::read_symlink(file);
    return file;
}

/// Some file systems have no such thing, and say so with EINVAL.
void sync(const Descriptor& file) {
    check(::fsync(file.number()) == 0 || errno == EINVAL);
}

bool make_private_folders(const fs::path& folder) {
    if (folder.empty() || fs::is_directory(folder)) return false;
    make_private_folders(folder.parent_path());
    if (::mkdir(folder.c_str(), S_IRWXU) == 0) return true;
    check(errno == EEXIST);  // Another copy of the program may have been quicker.
    if (!fs::is_directory(folder)) throw std::system_error(std::make_error_code(std::errc::not_a_directory));
    return false;
}

/// Writes a draft beside the file, and renames it once it is whole.
void replace(const fs::path& file, std::string_view bytes, std::optional<mode_t> mode, Outlasts outlasts) {
    const fs::path draft = file.parent_path() / concat(draft_prefix, std::random_device()());
    Descriptor output(draft, O_WRONLY | O_CREAT | O_EXCL, mode.value_or(0666));
    check(static_cast<bool>(output));
    try {
        // This undoes the umask. It fails on a disk that has no permissions, where nothing is lost.
        if (mode) ::fchmod(output.number(), *mode);
        write_all(output.number(), bytes);
        if (outlasts == Outlasts::PowerCut) sync(output);
        check(output.close());
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    // The new name is part of the folder. One that may be written but not read can't be synced.
    if (outlasts != Outlasts::PowerCut) return;
    if (const Descriptor folder(fs::absolute(file).parent_path(), O_RDONLY); folder) sync(folder);
}

}  // namespace

std::string read_file(const fs::path& file) try {
    const Descriptor input(file, O_RDONLY);
    check(static_cast<bool>(input));
    std::string bytes;
    std::array<char, 16384> block{};
    while (const ssize_t count = ::read(input.number(), block.data(), block.size())) {
        check(count > 0 || errno == EINTR);
        if (count > 0) bytes.append(block.data(), count);
        if (bytes.size() > most_bytes) throw failure("", file, too_many_bytes());
    }
    return bytes;
} catch (const std::system_error& error) {
    throw failure("", file, error.code().message());
}

void write_file(const fs::path& file, std::string_view bytes, Outlasts outlasts) try {
    Status old{};
    if (::stat(file.c_str(), &old) != 0) {
        check(errno == ENOENT);
        replace(behind_links(file), bytes, std::nullopt, outlasts);
    } else if (const auto stream = output_stream_to(old)) {
        write_all(*stream, bytes);
    } else if (!S_ISREG(old.st_mode)) {
        write_to_device(file, bytes);
    } else {
        // Renaming would override a file's write protection.
        check(::faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0);
        replace(behind_links(file), bytes, old.st_mode & 0777, outlasts);
    }
} catch (const std::system_error& error) {
    throw failure("can't write ", file, error.code().message());
}

bool make_folder(const fs::path& folder) try {
    return make_private_folders(folder);
} catch (const std::system_error& error) {
    throw failure("can't make the folder ", folder, error.code().message());
}

void remove_if_abandoned(const fs::path& file) {
    if (!file.filename().string().starts_with(draft_prefix)) return;
    std::error_code error;
    const auto written = fs::last_write_time(file, error);
    if (!error && written < fs::file_time_type::clock::now() - std::chrono::days(1)) fs::remove(file, error);
}

}  // namespace millstack::records
