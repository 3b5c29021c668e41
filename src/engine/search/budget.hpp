#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <stop_token>

#include "millstack/engine/engine.hpp"

namespace millstack::engine {

using TimeSource = std::chrono::nanoseconds (*)();

std::chrono::nanoseconds wall_clock();

/// The limits on nodes and time, shared by all threads of one search.
class Budget {
public:
    Budget(const Limits& limits, std::stop_token stop, TimeSource clock = wall_clock)
        : limits_(limits), stop_(std::move(stop)), clock_(clock), start_(clock()) {}

    /// Grants a batch of nodes, and returns its size. Returns 0 once a limit is reached.
    int take_batch();
    void give_back(int nodes) { granted_ -= static_cast<std::uint64_t>(nodes); }
    void close() { closed_ = true; }

    std::uint64_t spent() const { return granted_; }
    std::chrono::milliseconds elapsed() const;

private:
    Limits limits_;
    std::stop_token stop_;
    TimeSource clock_;
    std::chrono::nanoseconds start_;
    std::atomic<std::uint64_t> granted_ = 0;
    std::atomic<bool> closed_ = false;
};

/// Counts one thread's nodes. It takes them from the Budget in batches, so that it seldom reads the clock or
/// the shared count.
class NodeCounter {
public:
    explicit NodeCounter(Budget& budget) : budget_(budget) {}
    ~NodeCounter() { budget_.give_back(left_); }
    NodeCounter(const NodeCounter&) = delete;
    NodeCounter& operator=(const NodeCounter&) = delete;

    /// Counts a node. Returns false once the budget has run out.
    bool visit() {
        if (left_ == 0 && !refill()) return false;
        --left_;
        return true;
    }

    bool exhausted() const { return exhausted_; }
    std::uint64_t visited() const { return granted_ - static_cast<std::uint64_t>(left_); }

private:
    bool refill();

    Budget& budget_;
    std::uint64_t granted_ = 0;
    int left_ = 0;
    bool exhausted_ = false;
};

}  // namespace millstack::engine
