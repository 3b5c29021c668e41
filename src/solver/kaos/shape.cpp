#include "solver/kaos/shape.hpp"

#include <algorithm>

#include "millstack/support/overloaded.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

/// A board on which each piece is labelled with its bit in the colouring.
class Piles {
public:
    explicit Piles(Shape shape) {
        const auto places = shape.places();
        for (int bit = 0; bit < shape.pieces(); ++bit) bits_[places[bit].square][places[bit].level] = bit;
        for (int square = 0; square < kaos::square_count; ++square) heights_[square] = shape.height(square);
    }

    void push(Spot square, int bit) { bits_[index_of(square)][heights_[index_of(square)]++] = bit; }
    int pop(Spot square) { return bits_[index_of(square)][--heights_[index_of(square)]]; }
    void turn() { std::ranges::reverse(bits_); }

    Effect as_effect(Shape shape) const {
        Effect effect{shape};
        const auto places = shape.places();
        for (int bit = 0; bit < shape.pieces(); ++bit)
            effect.origins[bit] = bits_[places[bit].square][places[bit].level];
        return effect;
    }

private:
    std::array<std::array<int, kaos::full_height + 1>, kaos::square_count> bits_{};
    std::array<int, kaos::square_count> heights_{};
};

}  // namespace

Shape::Shape(const kaos::Position& position) : number_(0) {
    for (int square = 0; square < kaos::square_count; ++square) {
        number_ |= position.stacks()[square].height() << 2 * square;
    }
}

Shape Shape::turned() const {
    int number = 0;
    for (int square = 0; square < kaos::square_count; ++square) number = number << 2 | height(square);
    return Shape(number);
}

// Permuting a low bit shuffles the bits within every word, which costs more than reordering whole words. So
// each low bit stands for the bottom piece of one square, which seldom moves. While that square is empty, the
// bit stands for some other piece.
std::array<Place, most_on_board> Shape::places() const {
    constexpr std::array steadiest_first{0, 8, 2, 6, 1, 7, 3, 5, 4};
    const int owned = std::min(low_bits, pieces());
    const auto owns_bit = [&](int rank) { return rank < owned && height(steadiest_first[rank]) > 0; };
    std::array<Place, most_on_board> places{};
    int bit = 0;
    for (int level = 0; level < kaos::full_height - 1; ++level) {
        for (int rank = 0; rank < kaos::square_count; ++rank) {
            if (level >= height(steadiest_first[rank])) continue;
            const bool owner = level == 0 && owns_bit(rank);
            while (!owner && owns_bit(bit)) ++bit;
            places[owner ? rank : bit++] = {steadiest_first[rank], level};
        }
    }
    return places;
}

Colouring colouring_of(const kaos::Position& position, Side side) {
    const Shape shape(position);
    const auto places = shape.places();
    Colouring colouring = 0;
    for (int bit = shape.pieces() - 1; bit >= 0; --bit) {
        colouring =
            colouring << 1 | Colouring{position.stacks()[places[bit].square].at(places[bit].level) == side};
    }
    return colouring;
}

kaos::Position position_of(int pieces, Shape shape, Colouring colouring, Side to_move) {
    const auto places = shape.places();
    kaos::Stacks stacks;
    for (int level = 0; level < kaos::full_height - 1; ++level) {
        for (int bit = shape.pieces() - 1; bit >= 0; --bit) {
            if (places[bit].level == level)
                stacks[places[bit].square].push((colouring >> bit & 1) != 0 ? Side::X : Side::O);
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

Effect effect_of(Shape shape, Side mover, int square) {
    constexpr Colouring alternating = 0x55555555;
    const kaos::Position example = position_of(kaos::most_pieces, shape, alternating, mover);
    const Move move{.to = spot_at(square)};
    Piles piles(shape);
    const Overloaded follow{
        [&](const event::Placed& placed) { piles.push(placed.to, Effect::placed); },
        [&](const event::Dealt& dealt) { piles.push(dealt.to, piles.pop(dealt.from)); },
        [&](const event::Returned& returned) { piles.pop(returned.from); },
        [](const auto&) {},
    };
    for (const Event& happened : example.events(move)) std::visit(follow, happened);
    return piles.as_effect(Shape(example.after(move)));
}

Effect half_turn(Shape shape) {
    Piles piles(shape);
    piles.turn();
    return piles.as_effect(shape.turned());
}

}  // namespace millstack::solver
