// What a test may be skipped for.
#pragma once

namespace millstack::test {

/// For the tests that the sanitizers would make too slow, and that add no code to what they see.
#ifdef SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

/// Under qemu-user, posix_spawn() can't report an error, and a process can't adopt orphans.
#ifdef EMULATED
inline constexpr bool emulated = true;
#else
inline constexpr bool emulated = false;
#endif

}  // namespace millstack::test
