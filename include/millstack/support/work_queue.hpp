#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace millstack {

/// Runs jobs in order on a thread of its own, so that a player never waits for a slow disk.
class WorkQueue {
public:
    /// It must not throw.
    using Job = std::function<void()>;

    WorkQueue() = default;
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    /// Finishes all jobs first.
    ~WorkQueue();

    /// The job takes the place of one with the same subject that has not begun.
    void post(std::string subject, Job job);

    /// Both return once all jobs are done, and the second after `longest` in any case.
    void wait();
    void wait_for(std::chrono::milliseconds longest);

private:
    void work();
    bool is_idle() const { return waiting_.empty() && !working_; }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<std::string, Job>> waiting_;
    bool working_ = false;
    bool closing_ = false;
    std::thread thread_;  ///< It starts with the first job.
};

}  // namespace millstack
