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

/// Solves Nine Men's Morris outright. A position from which neither side can force a win is a draw.
namespace millstack::solver {

struct MorrisJob {
    morris::Rules rules = morris::Rules::Classic;
    int pieces = morris::pieces_each;  ///< Only the positions in which neither side has more. From 3 to 9.

    /// If set, the solution is stored in this folder, where open_morris_store finds it.
    std::optional<std::filesystem::path> keep_in;
};

/// In bytes, and no less than a job takes.
struct SolveCost {
    std::uint64_t memory = 0;
    std::uint64_t disk = 0;
};

/// Throws Error if the job's number of pieces is impossible.
SolveCost cost_of(const MorrisJob& job);

struct MorrisProgress {
    std::string step;  ///< "Sliding, with 7 pieces".
    double done = 0;   ///< A rough share of the whole job, from 0 to 1.
};

/// The positions with all pieces placed and so many a side. Every arrangement counts, symmetric ones too.
struct EndingCount {
    int mover = 0;
    int other = 0;
    std::uint64_t positions = 0;
    std::uint64_t wins = 0;  ///< The mover's.
    std::uint64_t losses = 0;

    bool operator==(const EndingCount&) const = default;
};

struct MorrisSolution {
    std::vector<EndingCount> endings;
    bool whole = false;          ///< Whether it reaches the start of the game,
    std::optional<Side> winner;  ///< and then who wins from there. Empty for a draw.
    std::optional<std::filesystem::path> file;
    std::uint64_t file_bytes = 0;
    std::chrono::milliseconds elapsed{};
};

/// Uses every core. `report` is called on the caller's thread, about ten times a second. Empty after a stop
/// request, and then nothing is stored. Throws Error, before any work, if the memory or the disk space is not
/// there.
std::optional<MorrisSolution> solve_morris(const MorrisJob& job,
                                           const std::function<void(const MorrisProgress&)>& report = {},
                                           const std::stop_token& stop = {});

}  // namespace millstack::solver
