#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "millstack/engine/engine.hpp"
#include "millstack/support/random.hpp"

namespace millstack::benchmark {

/// The time that this thread has computed for. Unlike the wall clock, it is fair on a busy machine.
std::chrono::nanoseconds processor_time();

struct Choice {
    Move move;
    bool proven_win = false;
};

using Contestant = std::function<Choice(const History&, Random&)>;

/// "1" to "6", "beginner", "random", the search without its book as "search:MS" or "nodes:N", or the
/// baseline as "baseline:MS" or "depth:N". Throws Error for anything else.
Contestant contestant(std::string_view name);

}  // namespace millstack::benchmark
