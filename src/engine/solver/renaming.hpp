#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/solver/shape.hpp"

namespace millstack::engine::solver {

using Word = std::uint64_t;

constexpr std::size_t words_for(int pieces) {
    return std::size_t{1} << std::max(pieces - low_bits, 0);
}

struct Replace {
    Word operator()(Word /*old*/, Word word) const { return word; }
};

/// Reads the table of the shape that a move leads to, as a table of the shape before the move.
///
/// A move only renames and drops the bits of a colouring. For high bits that means reading whole words in
/// another order. A low bit is exchanged with a high one, for 128 positions at a time.
class Renaming {
public:
    Renaming() = default;
    Renaming(Shape from, const Effect& effect);

    Shape target() const { return target_; }

    /// The most words that `apply` needs for its work, if no shape has more pieces than this.
    static constexpr std::size_t scratch_words(int pieces) {
        return words_for(std::max(pieces, 2 * low_bits) + 2);
    }

    /// Replaces each word of `out` by `merge` of it and the word that `table` has for the same positions
    /// after the move. `placed` is the colour bit of the piece that the move places.
    template <class Merge>
    void apply(const Word* table, bool placed, Word* scratch, Word* out, Merge merge) const {
        if (exchange_count_ > 0) {
            load_.read(table, placed, scratch, Replace());
            for (const Exchange& exchange : std::span(exchanges_).first(exchange_count_)) {
                exchange.apply(scratch, std::size_t{1} << load_.bits);
            }
            table = scratch;
        }
        store_.read(table, placed, out, merge);
    }

private:
    static constexpr int most_high_bits = 18;
    static constexpr int block_bits = 3;
    static constexpr std::size_t block_words = 1 << block_bits;
    static constexpr std::uint8_t dropped = 31;

    /// Reads words in another order.
    struct Order {
        /// For each bit of a word's number, its bit in the table.
        std::array<std::uint8_t, most_high_bits> from{};
        std::uint8_t bits = 0;
        std::uint8_t placed = dropped;  ///< The table's bit for the placed piece.

        static std::size_t stride(int bit) { return (std::size_t{1} << bit) & ~(std::size_t{1} << dropped); }

        template <class Merge>
        void read(const Word* table, bool placed_bit, Word* out, Merge merge) const {
            if (placed_bit) table += stride(placed);
            if (bits < block_bits) {
                for (std::size_t index = 0; index < std::size_t{1} << bits; ++index) {
                    out[index] = merge(out[index], table[offset_of(index)]);
                }
            } else if (offset_of(1) == 1 && offset_of(2) == 2) {
                const std::size_t half = offset_of(4);
                read_blocks(table, out, merge,
                            [half](std::size_t index) { return index / 4 * half + index % 4; });
            } else {
                std::array<std::size_t, block_words> offsets;
                for (std::size_t index = 0; index < block_words; ++index) offsets[index] = offset_of(index);
                read_blocks(table, out, merge, [offsets](std::size_t index) { return offsets[index]; });
            }
        }

        /// Where the table has the word with this number.
        std::size_t offset_of(std::size_t index) const {
            std::size_t offset = 0;
            for (; index != 0; index &= index - 1) offset += stride(from[std::countr_zero(index)]);
            return offset;
        }

        template <class Merge, class Within>
        void read_blocks(const Word* table, Word* out, Merge merge, Within within) const {
            // When the block counter goes up by one, bit n is set and the bits below it are cleared. steps[n]
            // is how far that moves in the table.
            std::array<std::size_t, most_high_bits> steps{};
            std::size_t passed = 0;
            for (int bit = block_bits; bit < bits; ++bit) {
                steps[bit - block_bits] = stride(from[bit]) - passed;
                passed += stride(from[bit]);
            }
            const std::size_t blocks = std::size_t{1} << (bits - block_bits);
            const std::size_t ahead = blocks > 32 ? offset_of(32 * block_words) : 0;
            std::size_t offset = 0;
            for (std::size_t block = 0; block < blocks; ++block, out += block_words) {
                __builtin_prefetch(table + offset + ahead);
                std::array<Word, block_words> merged;
                for (std::size_t index = 0; index < block_words; ++index) {
                    merged[index] = merge(out[index], table[offset + within(index)]);
                }
                for (std::size_t index = 0; index < block_words; ++index) out[index] = merged[index];
                offset += steps[std::countr_one(block)];
            }
        }
    };

    /// Swaps the meanings of a low bit and a high bit, by a delta swap between pairs of words.
    struct Exchange {
        std::uint8_t low;
        std::uint8_t high;

        void apply(Word* words, std::size_t count) const {
            const int shift = 1 << low;
            const Word low_is_clear = ~Word{0} / ((Word{1} << shift) + 1);
            const std::size_t half = std::size_t{1} << high;
            for (Word* block = words; block != words + count; block += 2 * half) {
                Word* __restrict clear = block;
                Word* __restrict set = block + half;
                for (std::size_t index = 0; index < half; ++index) {
                    const Word difference = (clear[index] >> shift ^ set[index]) & low_is_clear;
                    set[index] ^= difference;
                    clear[index] ^= difference << shift;
                }
            }
        }
    };

    class Names;

    Shape target_;
    Order load_;
    Order store_;
    std::array<Exchange, low_bits * 3 / 2> exchanges_{};
    std::uint8_t exchange_count_ = 0;
};

}  // namespace millstack::engine::solver
