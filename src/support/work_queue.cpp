#include "millstack/support/work_queue.hpp"

#include <system_error>

#include "millstack/support/signals.hpp"

namespace millstack {

WorkQueue::~WorkQueue() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void WorkQueue::post(std::string subject, Job job) {
    try {
        if (!thread_.joinable()) {
            const BlockedSignals inherited;
            thread_ = std::thread([this] { work(); });
        }
    } catch (const std::system_error&) {
        return job();  // No thread is available. Blocking is better than losing a save.
    }
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const auto& earlier) { return earlier.first == subject; });
    waiting_.emplace_back(std::move(subject), std::move(job));
    changed_.notify_all();
}

void WorkQueue::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_idle(); });
}

void WorkQueue::wait_for(std::chrono::milliseconds longest) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, longest, [this] { return is_idle(); });
}

void WorkQueue::work() {
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        const Job job = std::move(waiting_.front().second);
        waiting_.pop_front();
        working_ = true;
        lock.unlock();
        job();
        lock.lock();
        working_ = false;
        changed_.notify_all();
    }
}

}  // namespace millstack
