// The processor and memory features that the search and the solvers use for speed.
#pragma once

#include <cstddef>
#include <cstdint>

namespace millstack::engine {

inline bool has_avx2() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

/// Inlines everything that `work` calls, and so compiles a second copy of it for AVX2.
template <class Work>
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#endif
auto with_avx2(const Work& work) {
    return work();
}

/// Calls `work`, in its AVX2 copy if `use_avx2` is set. This lets one binary run fast on new processors and
/// still run on old ones.
template <class Work>
auto vectorised(bool use_avx2, const Work& work) {
    return use_avx2 ? with_avx2(work) : work();
}

/// A large array of zeroed words, mapped straight from the system. A page costs nothing until it is used, and
/// all are returned on destruction.
class HugePages {
public:
    /// Throws Error if the system refuses.
    explicit HugePages(std::size_t words);
    ~HugePages();
    HugePages(const HugePages&) = delete;
    HugePages& operator=(const HugePages&) = delete;

    std::uint64_t* words() const { return words_; }

private:
    std::size_t bytes_;
    std::uint64_t* words_;
};

}  // namespace millstack::engine
