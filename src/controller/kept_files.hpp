#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "millstack/controller/saver.hpp"
#include "millstack/support/work_queue.hpp"

namespace millstack::controller {

/// Runs a save, and returns what went wrong.
template <class Save>
std::optional<std::string> failure_of(Save save) try {
    save();
    return std::nullopt;
} catch (const std::exception& error) {
    return std::string("Not saved: ") + error.what();
}

/// The autosave and the `--save` file, which are rewritten after every move, and the thread that does so.
/// Call flush() before touching either file.
class KeptFiles {
public:
    /// Why each file is out of date. Both are empty after a save that succeeded.
    struct Status {
        std::optional<std::string> autosave;
        std::optional<std::string> named;

        bool current() const { return !autosave && !named; }
    };

    std::optional<records::Autosave> autosave;
    std::optional<records::SaveFile> named;

    /// Without it, write() waits for the disk.
    Wake wake;

    void write(const records::Record& record);
    void flush() { queue_.wait(); }

    Status status() const;
    std::optional<std::string> take_failure();

private:
    void report(Status status);

    mutable std::mutex mutex_;
    Status status_;
    std::optional<std::string> unreported_;
    WorkQueue queue_;  // Last, so that its jobs end before the rest is destroyed.
};

}  // namespace millstack::controller
