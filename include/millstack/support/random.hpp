#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace millstack {

/// Spreads every bit of `value` over the whole word: the last step of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A hash that, unlike std::hash, is the same in every release and on every machine.
constexpr std::uint64_t stable_hash(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const char byte : bytes) hash = scramble(hash + static_cast<unsigned char>(byte));
    return hash;
}

/// The SplitMix64 generator. A seed must give the same game everywhere, and the distributions of <random>
/// differ between standard libraries.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

    /// A number from 0 to `limit` - 1.
    constexpr int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    std::uint64_t state_;
};

}  // namespace millstack
