#pragma once

#include <system_error>
#include <thread>
#include <utility>

#include "millstack/support/error.hpp"

namespace millstack {

/// Starts a std::jthread. If that fails, throws an Error that names the likely causes.
template <class... Work>
std::jthread start_thread(Work&&... work) try {
    return std::jthread(std::forward<Work>(work)...);
} catch (const std::system_error&) {
    throw Error("a thread could not be started: memory is short, or the limit on processes is reached");
}

}  // namespace millstack
