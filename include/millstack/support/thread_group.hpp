#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <utility>
#include <vector>

#include "millstack/support/thread.hpp"

namespace millstack {

/// Worker threads that share one job with the thread that owns them. An exception in a worker, such as
/// std::bad_alloc, is passed to the owner instead of ending the program.
class ThreadGroup {
public:
    /// `halt` must make the workers and the owner stop soon. Any thread may call it, and more than once.
    explicit ThreadGroup(std::function<void()> halt) : halt_(std::move(halt)) {}
    ~ThreadGroup() { halt_(); }
    ThreadGroup(const ThreadGroup&) = delete;
    ThreadGroup& operator=(const ThreadGroup&) = delete;

    /// Throws Error if the thread can't start.
    template <class Work>
    void start(Work work) {
        // Grow the vector first. If that threw after the start, the thread would be joined without being
        // halted.
        std::jthread& thread = threads_.emplace_back();
        thread = start_thread([this, work = std::move(work)]() mutable {
            try {
                work();
            } catch (...) {
                if (!failed_.exchange(true)) failure_ = std::current_exception();
                halt_();
            }
        });
    }

    /// Halts and joins the workers, and rethrows the first exception that any of them threw.
    void finish() {
        halt_();
        threads_.clear();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    std::function<void()> halt_;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;  // Last, so that they end before the rest is destroyed.
};

}  // namespace millstack
