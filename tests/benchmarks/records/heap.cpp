// Replaces the global allocator with one that counts. Resident memory is too coarse for a short game.
#include "benchmarks/records/heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

/// Precedes each block, so that operator delete knows its size.
struct alignas(std::max_align_t) Header {
    std::size_t size;
};

std::size_t in_use = 0;
std::size_t peak = 0;

}  // namespace

void* operator new(std::size_t size) {
    auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (header == nullptr) throw std::bad_alloc();
    header->size = size;
    in_use += size;
    peak = std::max(peak, in_use);
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (block == nullptr) return;
    Header* header = static_cast<Header*>(block) - 1;
    in_use -= header->size;
    std::free(header);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

std::size_t millstack::test::peak_heap_of(const std::function<void()>& action) {
    const std::size_t before = peak = in_use;
    action();
    return peak - before;
}
