#include "millstack/controller/study/analyst.hpp"

#include <algorithm>
#include <utility>

#include "millstack/controller/players/stored_solution.hpp"

namespace millstack::controller {
namespace {

/// The first depths take no time, and would only make the figures jump about.
constexpr std::uint64_t nodes_before_showing = 20'000;

/// Once the best move's result is certain, further search only tells the other moves apart.
constexpr std::uint64_t nodes_once_certain = 3'000'000;

/// By then one more depth takes as long as all before it, and seldom changes the order.
constexpr std::uint64_t most_nodes = 30'000'000;

bool has_learned_enough(const engine::Analysis& analysis) {
    const auto is_certain = [](const engine::ScoredMove& scored) {
        const engine::Score& score = scored.score;
        return score.exact_length || (score.kind == engine::Score::Kind::Draw && !score.looked_up);
    };
    if (std::ranges::all_of(analysis.moves, is_certain)) return true;
    const engine::Score& best = analysis.moves.front().score;
    return (best.exact_length || best.looked_up) && analysis.nodes >= nodes_once_certain;
}

}  // namespace

Analyst::Analyst(engine::Knowledge& knowledge, Waker waker)
    : knowledge_(knowledge),
      waker_(std::move(waker)),
      thread_(start_thread([this](const std::stop_token& end) { work(end); })) {}

void Analyst::start(History history) {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    status_ = {.searching = true};
    waiting_ = std::move(history);
    asked_.notify_one();
}

void Analyst::stop() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    waiting_.reset();
    status_.searching = false;
}

Analyst::Status Analyst::status() {
    const std::scoped_lock lock(mutex_);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return status_;
}

void Analyst::work(const std::stop_token& end) {
    std::unique_lock lock(mutex_);
    while (asked_.wait(lock, end, [this] { return waiting_.has_value(); })) {
        const History history = std::move(*waiting_);
        waiting_.reset();
        const std::stop_source stop = stop_;
        lock.unlock();
        try {
            search(history, stop);
            lock.lock();
        } catch (...) {
            lock.lock();
            failure_ = std::current_exception();
            status_.searching = false;
            waker_.wake();
        }
    }
}

void Analyst::search(const History& history, std::stop_source stop) {
    const StoredSolution solution(history.position());
    engine::Analysis deepest;
    const auto publish = [&](const engine::Analysis& analysis, bool searching) {
        const std::scoped_lock lock(mutex_);
        if (stop.stop_requested()) return;
        knowledge_.learn(history, analysis);
        status_ = {analysis.depth, searching};
        if (const auto status = solution.status(); !status && !std::exchange(damage_reported_, true))
            failure_ = std::make_exception_ptr(status.error());
        if (!searching) stop.request_stop();
        waker_.wake();
    };
    const auto report = [&](const engine::Analysis& analysis) {
        deepest = analysis;
        const bool enough = has_learned_enough(analysis);
        if (enough || analysis.nodes >= nodes_before_showing) publish(analysis, !enough);
    };
    const engine::Analysis last = engine::analyze(
        history, {.nodes = most_nodes, .all_moves = true, .tablebase = &solution}, stop.get_token(), report);
    // A depth that was cut short has scored some moves more deeply than others.
    publish(last.depth > deepest.depth ? last : deepest, false);
}

}  // namespace millstack::controller
