#pragma once

#include <span>

#include "solver/bits.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

struct Replace {
    Word operator()(Word /*old*/, Word word) const { return word; }
};

/// Makes one move in every position of a bit array at once. It reads the array that the move leads to, in the
/// order of the array that the move is made from.
///
/// That works because a move only permutes, adds and drops the bits of a position's index. Permuting high
/// bits means reading whole words in another order. A low bit is swapped with a high one, for 128 positions
/// at a time.
class Renaming {
public:
    /// The origin of the one bit that a move may add to the index.
    static constexpr int added = 31;

    Renaming() = default;

    /// origins[n] is the bit of the old index that becomes bit n of the new one, or `added`.
    Renaming(int bits_before, std::span<const int> origins);

    /// The scratch space that apply() needs, for indices of up to `bits` bits.
    static constexpr std::size_t scratch_words(int bits) {
        return words_for(std::max(bits, 2 * low_bits) + 2);
    }

    /// Sets each word of `out` to merge(that word, the word of `table` for the same positions after the
    /// move). Positions that don't match `wanted` are skipped, or merged as zero.
    template <class Merge>
    void apply(const Word* table, bool added_bit, Word* scratch, Word* out, Merge merge,
               Pattern wanted = {}) const {
        if (exchange_count_ > 0) {
            load_.read(table, added_bit, scratch, Replace(), {.most_set = wanted.most_set});
            for (const Exchange& exchange : std::span(exchanges_).first(exchange_count_)) {
                exchange.apply(scratch, std::size_t{1} << load_.bits, wanted.most_set);
            }
            table = scratch;
        }
        store_.read(table, added_bit, out, merge, wanted);
    }

private:
    static constexpr int most_high_bits = 18;
    static constexpr int line_bits = 3;  ///< Words are moved a cache line at a time.
    static constexpr std::size_t line_words = 1 << line_bits;
    static constexpr std::uint8_t dropped = 31;

    /// A permutation of the high bits only, which reads whole words in another order.
    struct Order {
        /// For each bit of an output word's number, the matching bit of the source word's number.
        std::array<std::uint8_t, most_high_bits> from{};
        std::uint8_t bits = 0;
        std::uint8_t added = dropped;  ///< The source bit for the one that the move adds.

        static std::size_t stride(int bit) { return (std::size_t{1} << bit) & ~(std::size_t{1} << dropped); }

        template <class Merge>
        void read(const Word* table, bool added_bit, Word* out, Merge merge, Pattern wanted) const {
            if (added_bit) table += stride(added);
            if (bits < line_bits) {
                const auto masks = wanted.masks<line_words>();
                for (std::size_t index = 0; index < std::size_t{1} << bits; ++index) {
                    out[index] = merge(out[index], table[offset_of(index)] & masks[index]);
                }
            } else if (offset_of(1) == 1 && offset_of(2) == 2) {
                const std::size_t half = offset_of(4);
                read_lines(table, out, merge, wanted,
                           [half](std::size_t index) { return index / 4 * half + index % 4; });
            } else {
                std::array<std::size_t, line_words> offsets;
                for (std::size_t index = 0; index < line_words; ++index) offsets[index] = offset_of(index);
                read_lines(table, out, merge, wanted,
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
        void read_lines(const Word* table, Word* out, Merge merge, Pattern wanted, Within within) const {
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
                __builtin_prefetch(table + offset + ahead);
                Word* words = out + line * line_words;
                std::array<Word, line_words> merged;
                for (std::size_t index = 0; index < line_words; ++index) {
                    merged[index] = merge(words[index], table[offset + within(index)] & masks[index]);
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

        void apply(Word* words, std::size_t count, int most_set) const {
            const std::size_t half = std::size_t{1} << high;
            if (half < line_words) {
                for (std::size_t word = 0; word < count; ++word) {
                    if ((word & half) == 0) swap<Word>(words + word, words + word + half);
                }
                return;
            }
            const auto free = static_cast<Index>(((count - 1) & ~half) / line_words);
            for_each_subset(free, most_set, [*this, words, half](Index line) {
                Word* first = words + line * line_words;
                swap<Vector>(first, first + half);
                swap<Vector>(first + vector_words, first + vector_words + half);
            });
        }

        template <class Bits>
        void swap(Word* clear, Word* set) const {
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

    class Names;

    Order load_;
    Order store_;
    std::array<Exchange, low_bits * 3 / 2> exchanges_{};
    std::uint8_t exchange_count_ = 0;
};

}  // namespace millstack::solver
