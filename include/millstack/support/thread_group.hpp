#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <utility>
#include <vector>

#include "millstack/support/thread.hpp"

namespace millstack {

/// Threads that help their owner with one job. A thread that starts may still find no memory left, so what it
/// throws goes to the owner instead of ending the program.
class ThreadGroup {
public:
    /// `halt` makes everyone's work end soon, the owner's too. Any thread may call it, and more than once.
    explicit ThreadGroup(std::function<void()> halt) : halt_(std::move(halt)) {}
    ~ThreadGroup() { halt_(); }
    ThreadGroup(const ThreadGroup&) = delete;
    ThreadGroup& operator=(const ThreadGroup&) = delete;

    /// Throws Error if the thread can't start.
    template <class Work>
    void start(Work work) {
        // Room is made first: a running thread that couldn't be kept would be joined without a halt.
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

    /// Halts the threads, waits for them, and throws what the first to fail threw.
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
