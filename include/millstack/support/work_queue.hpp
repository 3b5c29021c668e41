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
    /// A job must not throw.
    using Job = std::function<void()>;

    WorkQueue() = default;
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    /// Finishes all jobs first.
    ~WorkQueue();

    /// Queues a job. It replaces any job with the same subject that has not started yet.
    void post(std::string subject, Job job);

    /// Waits until all jobs are done. wait_for() gives up after `longest`.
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
