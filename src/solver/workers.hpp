#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// One for each core.
int worker_count();

/// Calls `work` for each item below `count`, on every core. Workers are numbered from 0, so that each can
/// have a workspace of its own. `tell` is called on the caller's thread, about ten times a second, with the
/// share that is done. False after a stop request, when some items may have been left out.
bool share_out(std::size_t count, const std::function<void(std::size_t item, int worker)>& work,
               const std::function<void(double done)>& tell, const std::stop_token& stop);

}  // namespace millstack::solver
