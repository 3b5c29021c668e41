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
    /// Reads the file. It never throws: without a readable file there are no values.
    explicit Preferences(std::optional<std::filesystem::path> file);

    /// The value, made safe to print.
    std::optional<std::string> get(std::string_view name) const;

    /// All the values, by their names in lower case.
    const auto& values() const { return values_; }

    /// Changes one value and saves at once. All other lines are kept, including those that another process
    /// has written meanwhile. Throws Error if it can't save; get() returns the new value even so.
    void set(std::string_view name, std::string_view value);

    /// Makes set() save on another thread. A save that fails wakes `waker`.
    void save_in_background(Waker waker);

    /// Waits for the background saves.
    void wait() const;

    /// Fails if a background save has failed since the last call.
    Expected<> take_result();

    /// A message about a problem with the file, or about its encoding. Usually empty.
    const std::string& warning() const { return warning_; }

private:
    struct Background;

    std::optional<std::filesystem::path> file_;
    std::map<std::string, std::string, std::less<>> values_;
    std::string warning_;
    std::shared_ptr<Background> background_;
};

}  // namespace millstack::records
