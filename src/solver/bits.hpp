// Arrays with one bit for each position, and the operations that let both solvers work on 64 or more
// positions at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

using Word = std::uint64_t;

/// Four words that the compiler processes together, in SIMD registers.
using Vector [[gnu::vector_size(32)]] = Word;
inline constexpr int vector_bits = 2;
inline constexpr std::size_t vector_words = 1 << vector_bits;

template <class Bits>
void load(Bits& bits, const Word* from) {
    std::memcpy(&bits, from, sizeof bits);
}

template <class Bits>
void store_bits(const Bits& bits, Word* to) {
    std::memcpy(to, &bits, sizeof bits);
}

/// The number of a bit in an array. Its 6 low bits select the bit within a word, and its high bits select the
/// word.
using Index = std::uint32_t;
inline constexpr int low_bits = 6;

constexpr std::size_t words_for(int index_bits) {
    return std::size_t{1} << std::max(index_bits - low_bits, 0);
}

constexpr bool has_bit(const Word* table, Index index) {
    return (table[index >> low_bits] >> index % 64 & 1) != 0;
}

constexpr void set_bit(Word* table, Index index) {
    table[index >> low_bits] |= Word{1} << index % 64;
}

/// An array that marks each index that has from `fewest_set` to `most_set` set bits.
std::vector<Word> indices_with(int index_bits, int fewest_set, int most_set);

/// The bits of a word in whose index this low bit is clear: 0x5555... for 0, 0x3333... for 1, and so on.
constexpr Word where_clear(int low_bit) {
    constexpr std::array<Word, low_bits> masks{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                               0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    return masks[low_bit];
}

/// The next subset of `free` that has at most `most_set` bits. Returns 0 after the last.
constexpr Index next_subset(Index subset, Index free, int most_set) {
    const Index step = std::popcount(subset) < most_set ? 1 : subset & -subset;
    return ((subset | ~free) + step) & free;
}

template <class Action>
void for_each_subset(Index free, int most_set, Action action) {
    Index subset = 0;
    if (std::popcount(free) <= most_set + 2) {
        // Few subsets would be skipped, so it is quicker to visit them all.
        do action(subset);
        while ((subset = (subset - free) & free) != 0);
        return;
    }
    do action(subset);
    while ((subset = next_subset(subset, free, most_set)) != 0);
}

/// A set of indices: those that have all the bits of `set` and none of `clear`.
struct Pattern {
    Index set = 0;
    Index clear = 0;

    /// Indices with more set bits than this don't matter. They may be skipped, or given any value.
    int most_set = 32;

    Pattern with(Index bits) const { return {set | bits, clear, most_set}; }
    Pattern without(Index bits) const { return {set, clear | bits, most_set}; }

    /// Masks for the first `Words` words of an array, which mark the indices that match. Higher bits of the
    /// pattern are ignored.
    template <std::size_t Words>
    std::array<Word, Words> masks() const {
        Word low = ~Word{0};
        for (Index rest = set % 64; rest != 0; rest &= rest - 1) low &= ~where_clear(std::countr_zero(rest));
        for (Index rest = clear % 64; rest != 0; rest &= rest - 1) low &= where_clear(std::countr_zero(rest));
        std::array<Word, Words> found;
        for (Index word = 0; word < Words; ++word)
            found[word] = (word & (set | clear) >> low_bits) == (set >> low_bits) % Words ? low : 0;
        return found;
    }
};

}  // namespace millstack::solver
