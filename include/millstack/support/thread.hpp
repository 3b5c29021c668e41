#pragma once

#include <system_error>
#include <thread>
#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/signals.hpp"

namespace millstack {

/// Starts a std::jthread, which leaves the signals that end the program to the main thread. If that fails,
/// throws an Error that names the likely causes.
template <class... Work>
std::jthread start_thread(Work&&... work) try {
    const BlockedSignals inherited;
    return std::jthread(std::forward<Work>(work)...);
} catch (const std::system_error&) {
    throw Error("a thread could not be started: memory is short, or the limit on processes is reached");
}

}  // namespace millstack
