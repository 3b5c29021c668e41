#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace millstack {

struct Pipe;

/// Lets another thread, or a signal handler, interrupt a view's sleep(). Copies share one self-pipe.
class Waker {
public:
    /// A waker that does nothing, for work whose result is polled or waited for.
    Waker() = default;

    /// Throws Error.
    static Waker create();

    /// Safe in any thread, and in a signal handler.
    void wake() const;

    enum class Reason : std::uint8_t { Input, Woken, Timeout };

    /// Sleeps until `input` can be read, wake() has been called since the last sleep, or `longest` has
    /// passed.
    Reason sleep(std::optional<std::chrono::milliseconds> longest, int input = -1) const;

private:
    std::shared_ptr<const Pipe> pipe_;
};

}  // namespace millstack
