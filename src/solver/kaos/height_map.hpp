#pragma once

#include <array>
#include <cstdint>

#include "millstack/rules/kaos/position.hpp"
#include "solver/bits.hpp"

namespace millstack::solver {

inline constexpr int most_on_board = kaos::square_count * (kaos::full_height - 1);

/// The location of one piece on the board.
struct PieceLocation {
    int square;
    int level;
};

/// The heights of the nine stacks, in two bits each. What topples depends only on the heights, not on the
/// colours.
class HeightMap {
public:
    static constexpr int count = 1 << 2 * kaos::square_count;

    constexpr explicit HeightMap(int number = 0) : number_(number) {}
    explicit HeightMap(const kaos::Position& position);

    int number() const { return number_; }
    int height(int square) const { return number_ >> 2 * square & 3; }

    int pieces() const {
        const int in_twos = (number_ & 0x33333) + (number_ >> 2 & 0x33333);
        const int in_fours = (in_twos + (in_twos >> 4)) & 0x0f0f0f;
        return (in_fours + (in_fours >> 8) + (in_fours >> 16)) & 0xff;
    }

    /// The heights after rotating the board by 180 degrees.
    HeightMap turned() const;

    /// For each bit of a colouring, the location of its piece.
    std::array<PieceLocation, most_on_board> locations() const;

private:
    int number_;
};

/// A bit for each piece on the board, set for one side's pieces. A height map and a colouring make a board.
using Colouring = Index;

Colouring colouring_of(const kaos::Position& position, Side side);

/// The position in which X owns the pieces whose bits are set.
kaos::Position position_of(int pieces, HeightMap heights, Colouring colouring, Side to_move);

/// The same position with the sides swapped: the board is rotated by 180 degrees, and the colours are
/// exchanged.
kaos::Position mirrored(const kaos::Position& position);

/// What a move does to every position with the same heights.
struct MoveEffect {
    static constexpr int placed = BitPermutation::added;

    HeightMap heights;
    /// For each bit of the new colouring, the bit that its piece had before, or `placed`.
    std::array<int, most_on_board> origins{};

    BitPermutation permutation_from(HeightMap before) const {
        return {before.pieces(), std::span(origins).first(heights.pieces())};
    }
};

/// Finds a move's effect by following each piece through the events that the rules give.
MoveEffect effect_of(HeightMap heights, Side mover, int square);

/// The effect of rotating the board by 180 degrees.
MoveEffect half_turn(HeightMap heights);

}  // namespace millstack::solver
