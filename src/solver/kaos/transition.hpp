#pragma once

#include <array>
#include <cstdint>

#include "solver/bits.hpp"
#include "solver/kaos/height_map.hpp"

namespace millstack::solver {

/// How far ahead a reader asks the processor to fetch lines.
inline constexpr std::size_t lines_ahead = 16;

/// One move, as a mapping between the bit arrays of two height maps. It reads the array after the move in the
/// order of the array before it.
///
/// The solver works on whole cache lines, so an index has two parts: nine inner bits, which select a bit of a
/// line, and the outer bits, which select the line. A move that changes only outer bits needs no more than a
/// walk over the lines in another order. Any other move first puts the inner bits in order, in a copy.
class KaosTransition {
public:
    static constexpr int most_outer_bits = 2 * (kaos::most_pieces - 1) - bits_within_line;

    /// The space that a copy may need.
    static constexpr std::size_t copy_words = line_words << most_outer_bits;

    /// Visits the lines of the positions after the move.
    struct Walk {
        const BitWord* line;

        /// Counting up sets one bit of a line's number, and clears those below it. If it sets bit n, the walk
        /// goes on by steps[n] words.
        std::array<std::int32_t, most_outer_bits + 1> steps;
    };

    KaosTransition() = default;
    KaosTransition(HeightMap heights, Side mover, int square);

    HeightMap target() const { return target_; }

    /// `bits` is the target's array, and `placed_bit` is the colour of the piece that the move places. The
    /// walk may read from `copy`.
    Walk walk(const BitWord* bits, bool placed_bit, BitWord* copy) const;

private:
    static constexpr std::uint8_t nowhere = 31;

    /// Swaps the meanings of an inner bit and an outer bit.
    struct Exchange {
        std::uint8_t inner;
        std::uint8_t outer;
    };

    /// The distance in words between lines that differ in this outer bit. It is 0 for `nowhere`.
    static std::int32_t stride(int outer) { return outer == nowhere ? 0 : std::int32_t{line_words} << outer; }

    void make_copy(const BitWord* bits, bool placed_bit, BitWord* copy) const;

    HeightMap target_;

    /// A copy has only the target's lines in which this outer bit matches the placed piece.
    std::uint8_t placed_in_target_ = nowhere;
    std::uint8_t copied_bits_ = 0;  ///< The outer bits of the copy, before the exchanges add any.

    // Each inner bit takes one exchange, and so does each cycle of them.
    std::array<Exchange, bits_within_line * 3 / 2> exchanges_{};
    std::uint8_t exchange_count_ = 0;

    /// Where the walk finds the placed piece, and each outer bit of the index before the move.
    std::uint8_t placed_ = nowhere;
    std::array<std::uint8_t, most_outer_bits> outer_{};
};

}  // namespace millstack::solver
