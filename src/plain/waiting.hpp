// The two things that a plain game waits for, neither of which may outlast a clock: input, and a seat.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <streambuf>

namespace millstack::plain {

/// Passes input through, and calls a hook first whenever reading may block. The hook may throw.
class WatchedInput final : public std::streambuf {
public:
    explicit WatchedInput(std::streambuf& source) : source_(source) {}

    void before_blocking(std::function<void()> hook) { hook_ = std::move(hook); }

private:
    int_type underflow() override {
        // A terminal reports Ctrl-D once, and would then wait for more.
        if (ended_) return traits_type::eof();
        if (hook_ && source_.in_avail() <= 0) hook_();
        const int_type next = source_.sgetc();
        ended_ = next == traits_type::eof();
        return next;
    }

    int_type uflow() override {
        return underflow() == traits_type::eof() ? traits_type::eof() : source_.sbumpc();
    }

    std::streambuf& source_;
    std::function<void()> hook_;
    bool ended_ = false;
};

/// Lets another thread end a sleep.
class Alarm {
public:
    void ring() {
        const std::lock_guard lock(mutex_);
        rung_ = true;
        bell_.notify_one();
    }

    /// Returns once it has rung since the last call, or after `longest`.
    void sleep(std::optional<std::chrono::milliseconds> longest) {
        std::unique_lock lock(mutex_);
        const auto rung = [this] { return rung_; };
        if (longest) {
            bell_.wait_for(lock, *longest, rung);
        } else {
            bell_.wait(lock, rung);
        }
        rung_ = false;
    }

private:
    std::mutex mutex_;
    std::condition_variable bell_;
    bool rung_ = false;
};

}  // namespace millstack::plain
