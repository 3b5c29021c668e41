#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "millstack/engine/engine.hpp"
#include "millstack/support/random.hpp"
#include "tools/tool.hpp"

namespace millstack::benchmark {

using tools::print_line;

/// The time that this thread has computed for. Unlike the wall clock, it is fair on a busy machine.
std::chrono::nanoseconds processor_time();

using Contestant = std::function<Move(const History&, Random&)>;

/// The player with this name: "1" to "6", "perfect", "beginner" or "random"; the search without the Kaos
/// book, "search:MS" or "nodes:N"; the search without the Morris network, "features:MS"; the baseline,
/// "baseline:MS" or "depth:N"; or another build, "program:NODES:PATH". Throws Error for anything else.
Contestant contestant(std::string_view name);

}  // namespace millstack::benchmark
