#pragma once

#include <cstddef>
#include <functional>

namespace millstack::test {

/// The most bytes that `action` has allocated at any one time. For programs with one thread.
std::size_t peak_heap_of(const std::function<void()>& action);

}  // namespace millstack::test
