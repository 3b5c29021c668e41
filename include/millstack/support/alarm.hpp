#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace millstack {

/// Lets another thread end a sleep.
class Alarm {
public:
    void ring() {
        const std::lock_guard lock(mutex_);
        rung_ = true;
        bell_.notify_one();
    }

    /// Returns once it has rung since the last call, or with false after `longest`.
    bool sleep(std::optional<std::chrono::milliseconds> longest) {
        std::unique_lock lock(mutex_);
        const auto rung = [this] { return rung_; };
        if (longest) {
            bell_.wait_for(lock, *longest, rung);
        } else {
            bell_.wait(lock, rung);
        }
        return std::exchange(rung_, false);
    }

private:
    std::mutex mutex_;
    std::condition_variable bell_;
    bool rung_ = false;
};

}  // namespace millstack
