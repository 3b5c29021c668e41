// The machine's memory and cores, as the solvers use them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>

namespace millstack::solver {

/// The bytes that this process could still allocate: the smallest of the system's available memory, its
/// cgroup limits and its rlimits. /proc and /sys are looked for under `root`.
std::uint64_t available_memory(const std::filesystem::path& root = "/");

/// Throws an Error that gives both figures, unless `bytes` are available.
void require_memory(std::uint64_t bytes, std::uint64_t available = available_memory());

/// Receives the share of a job that is done, from 0 to 1.
using ProgressCallback = std::function<void(double done)>;

/// The number of worker threads: one for each core.
int worker_count();

/// Calls `work` for each item from 0 to `count` - 1, on every core. Workers are numbered from 0, so that each
/// can have its own workspace. `progress` is called on the caller's thread, about ten times a second. Returns
/// false after a stop request, when some items may have been skipped.
bool parallel_for(std::size_t count, const std::function<void(std::size_t item, int worker)>& work,
                  const ProgressCallback& progress, const std::stop_token& stop);

}  // namespace millstack::solver
