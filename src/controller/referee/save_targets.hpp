#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "millstack/controller/referee/saver.hpp"
#include "millstack/support/work_queue.hpp"

namespace millstack::controller {

/// Runs a save, and returns what it throws.
template <class Save>
Expected<> try_to_save(Save save) try {
    save();
    return {};
} catch (Error& error) {
    return fail(error.add_context("Not saved"));
} catch (const std::exception& failure) {
    return fail(Error(failure.what()).add_context("Not saved"));
}

/// The autosave and the `--save` file, which are rewritten after every move, and the thread that does so.
/// Call wait() before touching either file.
class SaveTargets {
public:
    /// How the last save of each file went.
    struct Status {
        Expected<> autosave;
        Expected<> named;

        bool current() const { return autosave && named; }
    };

    std::optional<records::Autosave> autosave;
    std::optional<records::SaveFile> named;

    /// Without it, write() waits for the disk.
    std::optional<Waker> waker;

    void write(const records::Record& record);
    void wait() { queue_.wait(); }

    Status status() const;
    Expected<> take_result();

private:
    void report(Status status);

    mutable std::mutex mutex_;
    Status status_;
    Expected<> unreported_;
    WorkQueue queue_;  // Last, so that its jobs end before the rest is destroyed.
};

}  // namespace millstack::controller
