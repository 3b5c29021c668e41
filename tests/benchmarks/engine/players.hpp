#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "millstack/engine/engine.hpp"
#include "millstack/support/random.hpp"

namespace millstack::benchmark {

/// The time that this thread has computed for. Unlike the wall clock, it is fair on a busy machine.
std::chrono::nanoseconds processor_time();

using Contestant = std::function<Move(const History&, Random&)>;

/// "1" to "6", "perfect", "beginner", "random", the search without the Kaos book as "search:MS" or "nodes:N",
/// the same without what it learned of Morris as "features:MS", the baseline as "baseline:MS" or "depth:N",
/// or another build as "program:NODES:PATH". Throws Error for anything else.
Contestant contestant(std::string_view name);

}  // namespace millstack::benchmark
