#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace millstack {

/// Throws std::system_error with errno if a system call has failed.
inline void check_system_call(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// Owns a file descriptor. It is for what streams can't do: locking, syncing and reporting errno.
class Descriptor {
public:
    /// Opens the file. On failure the descriptor converts to false, and errno says why.
    Descriptor(const std::filesystem::path& file, int flags, mode_t mode = 0666)
        : number_(::open(file.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}

    /// Takes ownership of an open descriptor. -1 stands for none.
    explicit Descriptor(int number) : number_(number) {}

    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

    void close() {
        if (number_ >= 0) ::close(std::exchange(number_, -1));
    }

private:
    int number_;
};

}  // namespace millstack
