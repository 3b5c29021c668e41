// The build is portable, but a hot function may have a twin that only calls it and is marked MILLSTACK_AVX2.
// The compiler then makes a second copy for wider registers, to be called if has_avx2().
#pragma once

#ifdef __x86_64__
#define MILLSTACK_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define MILLSTACK_AVX2
#endif

namespace millstack::engine {

inline bool has_avx2() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

template <class Work>
MILLSTACK_AVX2 auto with_avx2(const Work& work) {
    return work();
}

/// Calls `work`, or with `wide` its twin.
template <class Work>
auto vectorised(bool wide, const Work& work) {
    return wide ? with_avx2(work) : work();
}

}  // namespace millstack::engine
