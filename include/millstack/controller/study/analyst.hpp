#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>

#include "millstack/engine/engine.hpp"
#include "millstack/support/task.hpp"

namespace millstack::controller {

/// The engine as it runs beside a board: it scores every move of one position, deeper and deeper.
/// It has one thread for all positions, so that a change of position never waits for a search to end.
class Analyst {
public:
    struct Findings {
        engine::Analysis analysis;  ///< Without moves until the first depth that is worth showing.
        bool searching = false;
    };

    explicit Analyst(Waker waker);
    ~Analyst() { stop(); }
    Analyst(const Analyst&) = delete;
    Analyst& operator=(const Analyst&) = delete;

    /// Drops the last position and its findings.
    void start(History history);

    /// Stops, and keeps what has been found.
    void stop();

    /// If the search failed, or found the stored solution damaged, one call throws.
    Findings findings();

private:
    void work(const std::stop_token& end);
    void search(const History& history, std::stop_source stop);

    Waker waker_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<History> waiting_;
    std::stop_source stop_;  ///< Of the latest position. Once it is requested, its search publishes nothing.
    Findings findings_;
    std::exception_ptr failure_;
    bool damage_reported_ = false;
    std::jthread thread_;  // Last, so that it ends before the rest is destroyed.
};

}  // namespace millstack::controller
