#include "controller/referee/save_targets.hpp"

#include <utility>

#include "millstack/records/files.hpp"

namespace millstack::controller {
namespace {

/// How long a move waits for the `--save` file to be written. An ordinary disk needs less, and nobody feels
/// it.
constexpr std::chrono::milliseconds longest_wait{15};

}  // namespace

void SaveTargets::write(const records::Record& record) {
    if (!autosave && !named) return;
    std::optional<records::Autosave::Snapshot> snapshot;
    if (const auto taken = try_to_save([&] { snapshot.emplace(record); }); !taken) {
        wait();
        return report({autosave ? taken : Expected<>(), named ? taken : Expected<>()});
    }
    Status status;
    if (autosave) status.autosave = try_to_save([&] { autosave->journal(*snapshot); });
    auto job = [this, status, snapshot = std::move(*snapshot)]() mutable {
        if (autosave && status.autosave) status.autosave = try_to_save([&] { autosave->store(snapshot); });
        if (named) status.named = try_to_save([&] { named->write(snapshot.text); });
        report(std::move(status));
    };
    queue_.post("game", std::move(job));

    // What goes to a stream must keep its place in the rest of the output.
    if (!waker || (named && records::is_stream(named->path()))) return wait();
    if (named) queue_.wait_for(longest_wait);
}

void SaveTargets::report(Status status) {
    const std::scoped_lock lock(mutex_);
    const bool changed = status.current() != status_.current();
    if (!status.named && status_.named) {
        unreported_ = status.named;
    } else if (changed) {
        unreported_ = status.autosave;
    }
    status_ = std::move(status);
    if (waker && (changed || !unreported_)) waker->wake();
}

SaveTargets::Status SaveTargets::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

Expected<> SaveTargets::take_result() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(unreported_, Expected<>());
}

}  // namespace millstack::controller
