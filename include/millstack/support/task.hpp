#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "millstack/support/thread.hpp"
#include "millstack/support/waker.hpp"

namespace millstack {

/// Runs a function on another thread, and wakes the view when it returns. Destroying the task stops the
/// function and discards its result.
template <class Result>
class Task {
public:
    template <class Work>
    Task(Work work, Waker waker) {
        std::packaged_task<Result(std::stop_token)> task(std::move(work));
        result_ = task.get_future();
        thread_ =
            start_thread([task = std::move(task), waker = std::move(waker)](std::stop_token stop) mutable {
                task(std::move(stop));
                waker.wake();
            });
    }

    /// Asks the function to stop early and return its best result so far.
    void hurry() { thread_.request_stop(); }

    bool ready() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

    /// Waits for the result, and throws whatever the work threw.
    decltype(auto) result() const { return result_.get(); }

private:
    std::shared_future<Result> result_;
    std::jthread thread_;
};

}  // namespace millstack
