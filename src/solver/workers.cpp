#include "solver/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "millstack/support/thread_group.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

int worker_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

bool share_out(std::size_t count, const std::function<void(std::size_t item, int worker)>& work,
               const std::function<void(double done)>& tell, const std::stop_token& stop) {
    const std::size_t batch = count / 1024 + 1;
    std::atomic<std::size_t> next = 0;
    const auto take_batch = [&](int worker) {
        const std::size_t first = next.fetch_add(batch);
        for (std::size_t item = first; item < std::min(first + batch, count); ++item) work(item, worker);
        return first < count;
    };
    ThreadGroup helpers([&] { next = count; });
    for (int worker = 1; worker < worker_count(); ++worker) {
        helpers.start([&take_batch, worker] {
            while (take_batch(worker)) continue;
        });
    }
    auto told = std::chrono::steady_clock::now();
    while (!stop.stop_requested() && take_batch(0)) {
        if (std::chrono::steady_clock::now() - told < std::chrono::milliseconds(100)) continue;
        told = std::chrono::steady_clock::now();
        if (tell) tell(std::min(static_cast<double>(next) / static_cast<double>(count), 0.99));
    }
    helpers.finish();
    return !stop.stop_requested();
}

}  // namespace millstack::solver
