#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace millstack {

/// Turns the failure of a system call into the exception that std::filesystem throws too.
inline void check_system_call(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// An open file, for what streams can't do: locking, flushing to the disk and naming the cause of a failure.
class Descriptor {
public:
    /// False afterwards if the file can't be opened, and errno says why.
    Descriptor(const std::filesystem::path& file, int flags, mode_t mode = 0666)
        : number_(::open(file.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}

    /// Takes over what is open already.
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
