#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "millstack/support/descriptor.hpp"

namespace millstack::records {

/// The sole right to one name in a folder. The system takes it back when the process ends, however it ends.
///
/// A game's own file can't carry the lock, as every save replaces it. So it is on an empty file beside
/// that, which is never removed.
class Lock {
public:
    /// Empty if someone else holds it, in this process or another, or if the folder can't be written to.
    static std::optional<Lock> take(const std::filesystem::path& folder, std::string_view name);

    /// Changes nothing on disk.
    static bool is_taken(const std::filesystem::path& folder, std::string_view name);

private:
    explicit Lock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace millstack::records
