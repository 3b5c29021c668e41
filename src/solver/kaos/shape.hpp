#pragma once

#include <array>
#include <cstdint>

#include "millstack/rules/kaos/position.hpp"
#include "solver/renaming.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

inline constexpr int most_on_board = kaos::square_count * (kaos::full_height - 1);

/// A place in a stack.
struct Place {
    int square;
    int level;
};

/// The heights of the nine stacks, which alone decide what topples.
class Shape {
public:
    static constexpr int count = 1 << 2 * kaos::square_count;

    constexpr explicit Shape(int number = 0) : number_(number) {}
    explicit Shape(const kaos::Position& position);

    int number() const { return number_; }
    int height(int square) const { return number_ >> 2 * square & 3; }

    int pieces() const {
        const int in_twos = (number_ & 0x33333) + (number_ >> 2 & 0x33333);
        const int in_fours = (in_twos + (in_twos >> 4)) & 0x0f0f0f;
        return (in_fours + (in_fours >> 8) + (in_fours >> 16)) & 0xff;
    }

    /// After a half turn of the board.
    Shape turned() const;

    /// The place of the piece that each bit of a colouring stands for.
    std::array<Place, most_on_board> places() const;

private:
    int number_;
};

/// A bit for each piece on the board, set for those of one side. It is the index of a shape's table.
using Colouring = Index;

Colouring colouring_of(const kaos::Position& position, Side side);

/// The position in which X has the set bits.
kaos::Position position_of(int pieces, Shape shape, Colouring colouring, Side to_move);

/// The same position for the other side: the board turned half round, and the colours swapped.
kaos::Position mirrored(const kaos::Position& position);

/// What a move does to every position of one shape.
struct Effect {
    static constexpr int placed = Renaming::added;

    Shape shape;
    /// For each bit of the new colouring, the bit that its piece had before, or `placed`.
    std::array<int, most_on_board> origins{};

    Renaming renaming_from(Shape before) const {
        return {before.pieces(), std::span(origins).first(shape.pieces())};
    }
};

/// Follows each piece through the events that the game's own rules give.
Effect effect_of(Shape shape, Side mover, int square);

/// The effect of turning the board half round.
Effect half_turn(Shape shape);

}  // namespace millstack::solver
