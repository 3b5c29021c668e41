#pragma once

#include <mutex>

#include "millstack/engine/review.hpp"
#include "millstack/support/task.hpp"

namespace millstack::controller {

/// Reviews a game on another thread. What it finds goes into `knowledge`, which must outlive it.
class Reviewer {
public:
    Reviewer(const History& game, engine::Knowledge& knowledge, const Waker& waker);

    engine::ReviewProgress progress() const;

    /// If the review failed, or found the stored solution damaged, one call throws.
    bool has_finished();

private:
    mutable std::mutex mutex_;
    engine::ReviewProgress progress_;
    bool finished_ = false;
    Task<void> task_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace millstack::controller
