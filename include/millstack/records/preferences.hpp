#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/support/error.hpp"
#include "millstack/support/waker.hpp"

namespace millstack::records {

/// A file of `name = value` lines that a person may edit, such as the settings or the solved puzzles.
class Preferences {
public:
    /// Never throws: a missing or unreadable file, or none at all, has no values.
    explicit Preferences(std::optional<std::filesystem::path> file);

    /// Safe to print.
    std::optional<std::string> get(std::string_view name) const;

    /// Changes one value and saves at once, keeping every other line, also those that another copy of the
    /// program has written meanwhile. Throws Error if it can't save; get() has the new value even so.
    void set(std::string_view name, std::string_view value);

    /// From now on set() doesn't wait for the disk. A save that fails wakes `waker`, from another thread.
    void save_in_background(Waker waker);

    /// Waits for those saves.
    void wait() const;

    /// Whether those that have ended since the last call have succeeded.
    Expected<> take_result();

    /// A sentence on what was wrong with the file when it was read, or nothing.
    const std::string& warning() const { return warning_; }

private:
    struct Background;

    std::optional<std::filesystem::path> file_;
    std::map<std::string, std::string, std::less<>> values_;
    std::string warning_;
    std::shared_ptr<Background> background_;
};

}  // namespace millstack::records
