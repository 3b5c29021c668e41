// Arrays with one bit for each position, and the operations that let both solvers work on 64 or more
// positions at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace millstack::solver {

using BitWord = std::uint64_t;

/// Four words that the compiler processes together, in SIMD registers.
using Vector [[gnu::vector_size(32)]] = BitWord;
inline constexpr int vector_bits = 2;
inline constexpr std::size_t vector_words = 1 << vector_bits;

template <class Bits>
void load(Bits& bits, const BitWord* from) {
    std::memcpy(&bits, from, sizeof bits);
}

template <class Bits>
void store_bits(const Bits& bits, BitWord* to) {
    std::memcpy(to, &bits, sizeof bits);
}

/// The number of a bit in an array. Its 6 low bits select the bit within a word, and its high bits select the
/// word.
using Index = std::uint32_t;
inline constexpr int low_bits = 6;

/// Memory is read a cache line at a time, which is eight words.
inline constexpr int line_bits = 3;
inline constexpr std::size_t line_words = 1 << line_bits;
inline constexpr int bits_within_line = low_bits + line_bits;

constexpr std::size_t words_for(int index_bits) {
    return std::size_t{1} << std::max(index_bits - low_bits, 0);
}

constexpr bool has_bit(const BitWord* bits, Index index) {
    return (bits[index >> low_bits] >> index % 64 & 1) != 0;
}

constexpr void set_bit(BitWord* bits, Index index) {
    bits[index >> low_bits] |= BitWord{1} << index % 64;
}

/// An array that marks each index that has from `fewest_set` to `most_set` set bits.
std::vector<BitWord> indices_with(int index_bits, int fewest_set, int most_set);

/// The bits of a word in whose index this low bit is clear: 0x5555... for 0, 0x3333... for 1, and so on.
constexpr BitWord where_clear(int low_bit) {
    constexpr std::array<BitWord, low_bits> masks{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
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
    std::array<BitWord, Words> masks() const {
        BitWord low = ~BitWord{0};
        for (Index rest = set % 64; rest != 0; rest &= rest - 1) low &= ~where_clear(std::countr_zero(rest));
        for (Index rest = clear % 64; rest != 0; rest &= rest - 1) low &= where_clear(std::countr_zero(rest));
        std::array<BitWord, Words> found;
        for (Index word = 0; word < Words; ++word)
            found[word] = (word & (set | clear) >> low_bits) == (set >> low_bits) % Words ? low : 0;
        return found;
    }
};

struct Replace {
    BitWord operator()(BitWord /*old*/, BitWord word) const { return word; }
};

/// Makes one move in every position of a bit array at once. It reads the array that the move leads to, in the
/// order of the array that the move is made from.
///
/// That works because a move only permutes, adds and drops the bits of a position's index. Permuting high
/// bits means reading whole words in another order. A low bit is swapped with a high one, for 128 positions
/// at a time.
class BitPermutation {
public:
    /// The origin of the one bit that a move may add to the index.
    static constexpr int added = 31;

    BitPermutation() = default;

    /// origins[n] is the bit of the old index that becomes bit n of the new one, or `added`.
    BitPermutation(int bits_before, std::span<const int> origins);

    /// The scratch space that apply() needs, for indices of up to `bits` bits.
    static constexpr std::size_t scratch_words(int bits) {
        return words_for(std::max(bits, 2 * low_bits) + 2);
    }

    /// Sets each word of `out` to merge(that word, the word of `source` for the same positions after the
    /// move). Positions that don't match `wanted` are skipped, or merged as zero.
    template <class Merge>
    void apply(const BitWord* source, bool added_bit, BitWord* scratch, BitWord* out, Merge merge,
               Pattern wanted = {}) const {
        if (exchange_count_ > 0) {
            load_.read(source, added_bit, scratch, Replace(), {.most_set = wanted.most_set});
            for (const Exchange& exchange : std::span(exchanges_).first(exchange_count_)) {
                exchange.apply(scratch, std::size_t{1} << load_.bits, wanted.most_set);
            }
            source = scratch;
        }
        store_.read(source, added_bit, out, merge, wanted);
    }

private:
    static constexpr int most_high_bits = 18;
    static constexpr std::uint8_t dropped = 31;

    /// A permutation of the high bits only, which reads whole words in another order.
    struct Order {
        /// For each bit of an output word's number, the matching bit of the source word's number.
        std::array<std::uint8_t, most_high_bits> from{};
        std::uint8_t bits = 0;
        std::uint8_t added = dropped;  ///< The source bit for the one that the move adds.

        static std::size_t stride(int bit) { return (std::size_t{1} << bit) & ~(std::size_t{1} << dropped); }

        template <class Merge>
        void read(const BitWord* source, bool added_bit, BitWord* out, Merge merge, Pattern wanted) const {
            if (added_bit) source += stride(added);
            if (bits < line_bits) {
                const auto masks = wanted.masks<line_words>();
                for (std::size_t index = 0; index < std::size_t{1} << bits; ++index) {
                    out[index] = merge(out[index], source[offset_of(index)] & masks[index]);
                }
            } else if (offset_of(1) == 1 && offset_of(2) == 2) {
                const std::size_t half = offset_of(4);
                read_lines(source, out, merge, wanted,
                           [half](std::size_t index) { return index / 4 * half + index % 4; });
            } else {
                std::array<std::size_t, line_words> offsets;
                for (std::size_t index = 0; index < line_words; ++index) offsets[index] = offset_of(index);
                read_lines(source, out, merge, wanted,
                           [offsets](std::size_t index) { return offsets[index]; });
            }
        }

        /// The source word for this output word.
        std::size_t offset_of(std::size_t index) const {
            std::size_t offset = 0;
            for (; index != 0; index &= index - 1) offset += stride(from[std::countr_zero(index)]);
            return offset;
        }

        template <class Merge, class Within>
        void read_lines(const BitWord* source, BitWord* out, Merge merge, Pattern wanted,
                        Within within) const {
            // Going to the next cache line sets one bit of the line's number, and clears the free bits below
            // it. steps[n] is how far that moves in the source when it sets bit n.
            const Index free =
                ((Index{1} << (bits - line_bits)) - 1) & ~(wanted.clear >> (low_bits + line_bits));
            std::array<std::size_t, most_high_bits> steps{};
            std::size_t passed = 0;
            for (Index rest = free; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                steps[bit] = stride(from[bit + line_bits]) - passed;
                passed += stride(from[bit + line_bits]);
            }
            const auto masks = wanted.masks<line_words>();
            const std::size_t ahead = free > 32 ? offset_of(32 * line_words) : 0;
            std::size_t offset = 0;
            for (Index line = 0;;) {
                __builtin_prefetch(source + offset + ahead);
                BitWord* words = out + line * line_words;
                std::array<BitWord, line_words> merged;
                for (std::size_t index = 0; index < line_words; ++index) {
                    merged[index] = merge(words[index], source[offset + within(index)] & masks[index]);
                }
                for (std::size_t index = 0; index < line_words; ++index) words[index] = merged[index];

                const Index plain_next = (line - free) & free;
                line = next_subset(line, free, wanted.most_set);
                if (line == 0) return;
                offset = line == plain_next ? offset + steps[std::countr_zero(line)]
                                            : offset_of(line * line_words);
            }
        }
    };

    /// Swaps the meanings of a low bit and a high bit, by a delta swap between pairs of words.
    struct Exchange {
        std::uint8_t low;
        std::uint8_t high;

        void apply(BitWord* words, std::size_t count, int most_set) const {
            const std::size_t half = std::size_t{1} << high;
            if (half < line_words) {
                for (std::size_t word = 0; word < count; ++word) {
                    if ((word & half) == 0) swap<BitWord>(words + word, words + word + half);
                }
                return;
            }
            const auto free = static_cast<Index>(((count - 1) & ~half) / line_words);
            for_each_subset(free, most_set, [*this, words, half](Index line) {
                BitWord* first = words + line * line_words;
                swap<Vector>(first, first + half);
                swap<Vector>(first + vector_words, first + vector_words + half);
            });
        }

        template <class Bits>
        void swap(BitWord* clear, BitWord* set) const {
            const int shift = 1 << low;
            Bits one;
            Bits other;
            load(one, clear);
            load(other, set);
            const Bits difference = (one >> shift ^ other) & where_clear(low);
            store_bits(one ^ difference << shift, clear);
            store_bits(other ^ difference, set);
        }
    };

    class Labels;

    Order load_;
    Order store_;
    std::array<Exchange, low_bits * 3 / 2> exchanges_{};
    std::uint8_t exchange_count_ = 0;
};

}  // namespace millstack::solver
