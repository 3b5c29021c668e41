#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// The number of worker threads: one for each core.
int worker_count();

/// Calls `work` for each item from 0 to `count` - 1, on every core. Workers are numbered from 0, so that each
/// can have its own workspace. `progress` is called on the caller's thread, about ten times a second. Returns
/// false after a stop request, when some items may have been skipped.
bool share_out(std::size_t count, const std::function<void(std::size_t item, int worker)>& work,
               const std::function<void(double done)>& tell, const std::stop_token& stop);

}  // namespace millstack::solver
