#include "solver/kaos/height_map.hpp"

#include <algorithm>

#include "millstack/support/overloaded.hpp"

namespace millstack::solver {
namespace {

/// A board on which each piece is labelled with its bit in the colouring.
class LabelledBoard {
public:
    explicit LabelledBoard(HeightMap heights) {
        const auto locations = heights.locations();
        for (int bit = 0; bit < heights.pieces(); ++bit)
            bits_[locations[bit].square][locations[bit].level] = bit;
        for (int square = 0; square < kaos::square_count; ++square) sizes_[square] = heights.height(square);
    }

    void push(Spot square, int bit) { bits_[index_of(square)][sizes_[index_of(square)]++] = bit; }
    int pop(Spot square) { return bits_[index_of(square)][--sizes_[index_of(square)]]; }
    void turn() { std::ranges::reverse(bits_); }

    MoveEffect as_effect(HeightMap heights) const {
        MoveEffect effect{heights};
        const auto locations = heights.locations();
        for (int bit = 0; bit < heights.pieces(); ++bit)
            effect.origins[bit] = bits_[locations[bit].square][locations[bit].level];
        return effect;
    }

private:
    std::array<std::array<int, kaos::full_height + 1>, kaos::square_count> bits_{};
    std::array<int, kaos::square_count> sizes_{};
};

}  // namespace

HeightMap::HeightMap(const kaos::Position& position) : number_(0) {
    for (int square = 0; square < kaos::square_count; ++square) {
        number_ |= position.stacks()[square].height() << 2 * square;
    }
}

HeightMap HeightMap::turned() const {
    int number = 0;
    for (int square = 0; square < kaos::square_count; ++square) number = number << 2 | height(square);
    return HeightMap(number);
}

// Shuffling the bits within a cache line costs more than reordering whole lines. So each of the nine lowest
// bits stands for the bottom piece of one square, which seldom moves. While that square is empty, the bit
// stands for some other piece.
std::array<PieceLocation, most_on_board> HeightMap::locations() const {
    constexpr std::array steadiest_first{0, 8, 2, 6, 1, 7, 3, 5, 4};
    const int owned = std::min(bits_within_line, pieces());
    const auto owns_bit = [&](int rank) { return rank < owned && height(steadiest_first[rank]) > 0; };
    std::array<PieceLocation, most_on_board> locations{};
    int bit = 0;
    for (int level = 0; level < kaos::full_height - 1; ++level) {
        for (int rank = 0; rank < kaos::square_count; ++rank) {
            if (level >= height(steadiest_first[rank])) continue;
            const bool owner = level == 0 && owns_bit(rank);
            while (!owner && owns_bit(bit)) ++bit;
            locations[owner ? rank : bit++] = {steadiest_first[rank], level};
        }
    }
    return locations;
}

Colouring colouring_of(const kaos::Position& position, Side side) {
    const HeightMap heights(position);
    const auto locations = heights.locations();
    Colouring colouring = 0;
    for (int bit = heights.pieces() - 1; bit >= 0; --bit) {
        colouring = colouring << 1 |
                    Colouring{position.stacks()[locations[bit].square].at(locations[bit].level) == side};
    }
    return colouring;
}

kaos::Position position_of(int pieces, HeightMap heights, Colouring colouring, Side to_move) {
    const auto locations = heights.locations();
    kaos::Stacks stacks;
    for (int level = 0; level < kaos::full_height - 1; ++level) {
        for (int bit = heights.pieces() - 1; bit >= 0; --bit) {
            if (locations[bit].level == level)
                stacks[locations[bit].square].push((colouring >> bit & 1) != 0 ? Side::X : Side::O);
        }
    }
    return kaos::Position(pieces, stacks, to_move);
}

kaos::Position mirrored(const kaos::Position& position) {
    kaos::Stacks stacks;
    std::ranges::transform(position.stacks(), stacks.rbegin(), [](const Stack& stack) {
        Stack swapped;
        for (int level = 0; level < stack.height(); ++level) swapped.push(opponent(stack.at(level)));
        return swapped;
    });
    return kaos::Position(position.pieces(), stacks, opponent(position.to_move()));
}

MoveEffect effect_of(HeightMap heights, Side mover, int square) {
    constexpr Colouring alternating = 0x55555555;
    const kaos::Position example = position_of(kaos::most_pieces, heights, alternating, mover);
    const Move move{.to = spot_at(square)};
    LabelledBoard board(heights);
    const Overloaded follow{
        [&](const event::Placed& placed) { board.push(placed.to, MoveEffect::placed); },
        [&](const event::Dealt& dealt) { board.push(dealt.to, board.pop(dealt.from)); },
        [&](const event::Returned& returned) { board.pop(returned.from); },
        [](const auto&) {},
    };
    for (const Event& happened : example.events(move)) std::visit(follow, happened);
    return board.as_effect(HeightMap(example.after(move)));
}

MoveEffect half_turn(HeightMap heights) {
    LabelledBoard board(heights);
    board.turn();
    return board.as_effect(heights.turned());
}

}  // namespace millstack::solver
