#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <utility>

namespace millstack {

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

    /// Returns false if that fails, as it does where a network disk turns out to be full.
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

}  // namespace millstack
