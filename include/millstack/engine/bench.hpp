#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "millstack/engine/engine.hpp"

namespace millstack::engine {

struct BenchPosition {
    std::string name;  ///< "morris standard, start".
    History history;
};

/// The fixed positions on which the search is timed.
std::vector<BenchPosition> bench_positions();

/// The result for one position. Only `elapsed` varies between runs and machines.
struct BenchRow {
    std::string name;
    std::string best;  ///< In the game's notation.
    int depth = 0;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};

    std::uint64_t nodes_per_second() const;
};

/// Searches each position on one thread, with a limit of `nodes`.
std::vector<BenchRow> bench(std::uint64_t nodes = 10'000'000);

}  // namespace millstack::engine
