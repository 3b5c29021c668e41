#pragma once

#include <cstdint>
#include <filesystem>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// The bytes that this process could still use: the least of what the system has available, what its control
/// groups allow and what its own limits allow. `root` is where /proc and /sys are looked for.
std::uint64_t available_memory(const std::filesystem::path& root = "/");

/// Throws Error, with both figures, unless so many bytes are available.
void require_memory(std::uint64_t bytes, std::uint64_t available = available_memory());

}  // namespace millstack::solver
