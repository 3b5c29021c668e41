#include "millstack/engine/hardware.hpp"

#include <sys/mman.h>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {

HugePages::HugePages(std::size_t words) : bytes_(words * sizeof(std::uint64_t)) {
    void* memory = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw Error(fmt::format("the system refused {} MB of memory", bytes_ / 1'000'000 + 1));
    }
#ifdef MADV_HUGEPAGE
    // Huge pages speed up random access. This is only advice to the kernel, so failure does not matter.
    madvise(memory, bytes_, MADV_HUGEPAGE);
#endif
    words_ = static_cast<std::uint64_t*>(memory);
}

HugePages::~HugePages() {
    munmap(words_, bytes_);
}

}  // namespace millstack::engine
