#pragma once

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
auto vectorised(bool wide, const Work& work) {
    return wide ? with_avx2(work) : work();
}

}  // namespace millstack::engine
