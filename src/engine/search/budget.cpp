#include "engine/search/budget.hpp"

#include <algorithm>

namespace millstack::engine {

std::chrono::nanoseconds wall_clock() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

int Budget::take_batch() {
    if (closed_ || stop_.stop_requested() || (limits_.time && elapsed() >= *limits_.time)) return 0;
    constexpr std::uint64_t batch = 1024;
    std::uint64_t before = granted_;
    std::uint64_t granted = 0;
    do {
        granted = limits_.nodes ? std::min(batch, *limits_.nodes - before) : batch;
    } while (!granted_.compare_exchange_weak(before, before + granted));
    return static_cast<int>(granted);
}

std::chrono::milliseconds Budget::elapsed() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(clock_() - start_);
}

bool NodeCounter::refill() {
    if (!exhausted_) left_ = budget_.take_batch();
    granted_ += static_cast<std::uint64_t>(left_);
    exhausted_ = left_ == 0;
    return !exhausted_;
}

}  // namespace millstack::engine
