#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "millstack/support/descriptor.hpp"

namespace millstack::records {

/// An exclusive lock on one game of the archive. The system releases it when the process ends, however it
/// ends.
///
/// The game's own file can't carry the lock, as every save replaces it. So each game locks one byte of the
/// empty file `.locks`. These are open file description locks: classic POSIX locks would all be released as
/// soon as the process closed any descriptor of that file.
class Lock {
public:
    /// Empty if someone else holds it, in this process or another, or if the folder can't be written to.
    static std::optional<Lock> take(const std::filesystem::path& folder, std::string_view name);

    /// Tests the lock without taking it or creating a file.
    static bool is_taken(const std::filesystem::path& folder, std::string_view name);

private:
    explicit Lock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace millstack::records
