#include "cli/interrupt.hpp"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <functional>
#include <memory>

#include "millstack/support/thread.hpp"

namespace millstack::cli {
namespace {

/// A handler may not request a stop itself, so it sets this and a thread passes it on.
std::atomic<bool> pressed;

/// Allocates nothing, so it can't fail once its thread has started.
void pass_on(const std::stop_token& done, std::stop_source& source,
             const std::unique_ptr<std::condition_variable_any>& sleep) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!done.stop_requested()) {
        if (sleep->wait_for(lock, done, std::chrono::milliseconds(20), [] { return pressed.load(); })) {
            source.request_stop();
            return;
        }
    }
}

}  // namespace

Interrupt::Interrupt()
    : previous_(std::signal(SIGINT, [](int) { pressed = true; })),
      watcher_(start_thread(pass_on, std::ref(source_), std::make_unique<std::condition_variable_any>())) {}

Interrupt::~Interrupt() {
    std::signal(SIGINT, previous_);
}

}  // namespace millstack::cli
