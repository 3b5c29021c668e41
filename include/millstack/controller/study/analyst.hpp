#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>

#include "millstack/engine/knowledge.hpp"
#include "millstack/support/task.hpp"

namespace millstack::controller {

/// The engine as it runs beside a board: it scores every move of one position, deeper and deeper.
/// It has one thread for all positions, so that a change of position never waits for a search to end.
class Analyst {
public:
    struct Status {
        int depth = 0;  ///< 0 until the first depth that is worth showing.
        bool searching = false;
    };

    /// What it finds goes into `knowledge`, which must outlive it.
    Analyst(engine::Knowledge& knowledge, Waker waker);
    ~Analyst() { stop(); }
    Analyst(const Analyst&) = delete;
    Analyst& operator=(const Analyst&) = delete;

    /// Stops searching the last position.
    void start(History history);

    void stop();

    /// If the search failed, or found the stored solution damaged, one call throws.
    Status status();

private:
    void work(const std::stop_token& end);
    void search(const History& history, std::stop_source stop);

    engine::Knowledge& knowledge_;
    Waker waker_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<History> waiting_;
    std::stop_source stop_;  ///< Of the latest position. Once it is requested, its search publishes nothing.
    Status status_;
    std::exception_ptr failure_;
    bool damage_reported_ = false;
    std::jthread thread_;  // Last, so that it ends before the rest is destroyed.
};

}  // namespace millstack::controller
