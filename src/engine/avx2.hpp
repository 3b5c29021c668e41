// The build is portable, but the compiler makes a second copy of each hot loop, for wider registers.
#pragma once

namespace millstack::engine {

inline bool has_avx2() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

/// All that `work` calls is inlined here, and so compiled for those registers.
template <class Work>
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#endif
auto with_avx2(const Work& work) {
    return work();
}

/// Calls `work`, or with `wide` its second copy.
template <class Work>
auto vectorised(bool wide, const Work& work) {
    return wide ? with_avx2(work) : work();
}

}  // namespace millstack::engine
