#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "millstack/rules/morris/position.hpp"

/// Solves Nine Men's Morris by retrograde analysis. A position from which neither side can force a win is a
/// draw.
namespace millstack::solver {

struct MorrisJob {
    const morris::Rules* rules = &morris::classic;
    int pieces = morris::nine_men;  ///< Solve only positions with at most this many pieces a side, 3 to 9.

    /// If set, the solution is stored in this folder, where open_morris_store finds it.
    std::optional<std::filesystem::path> keep_in;
};

/// Upper bounds on what a job needs, in bytes.
struct SolveCost {
    std::uint64_t memory = 0;
    std::uint64_t disk = 0;
};

/// Throws Error if the rules are not solvable, or the number of pieces is impossible.
SolveCost cost_of(const MorrisJob& job);

struct MorrisProgress {
    std::string activity;  ///< What is being done, such as "Positions with 7 still to place".
    double done = 0;       ///< A rough share of the whole job, from 0 to 1.
};

/// Statistics for one ending: all pieces are placed, and the two sides have `mover` and `other` pieces.
/// Symmetric positions are counted separately.
struct EndingCount {
    int mover = 0;
    int other = 0;
    std::uint64_t positions = 0;
    std::uint64_t wins = 0;  ///< Wins and losses are the mover's.
    std::uint64_t losses = 0;

    bool operator==(const EndingCount&) const = default;
};

struct MorrisSolution {
    std::vector<EndingCount> endings;
    bool whole = false;          ///< Whether the solution covers the start of the game.
    std::optional<Side> winner;  ///< If `whole`: who wins from the start. Empty for a draw.
    std::optional<std::filesystem::path> file;
    std::uint64_t file_bytes = 0;
    std::chrono::milliseconds elapsed{};
};

/// Uses every core. `report` is called on the caller's thread, about ten times a second. After a stop
/// request, the result is empty and nothing is stored. Throws Error before any work if there is too little
/// memory or disk space.
std::optional<MorrisSolution> solve_morris(const MorrisJob& job,
                                           const std::function<void(const MorrisProgress&)>& report = {},
                                           const std::stop_token& stop = {});

}  // namespace millstack::solver
