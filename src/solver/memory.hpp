#pragma once

#include <cstdint>
#include <filesystem>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// The bytes that this process could still allocate: the smallest of the system's available memory, its
/// cgroup limits and its rlimits. /proc and /sys are looked for under `root`.
std::uint64_t available_memory(const std::filesystem::path& root = "/");

/// Throws an Error that gives both figures, unless `bytes` are available.
void require_memory(std::uint64_t bytes, std::uint64_t available = available_memory());

}  // namespace millstack::solver
