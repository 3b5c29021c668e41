#pragma once

#include <array>
#include <cstdint>

#include "millstack/rules/kaos/position.hpp"

namespace millstack::engine {

/// A Kaos position packed into 64 bits, with the two hands. A test checks its moves against the rules.
class KaosBoard {
public:
    /// For each square, the kind of its stack, from 0 to 14: Stack::code() - 1.
    using Squares = std::array<int, kaos::square_count>;
    static constexpr int stack_kinds = 15;

    explicit KaosBoard(const kaos::Position& position)
        : bits_(std::uint64_t{position.to_move() == Side::O} << turn_bit),
          hand_(static_cast<std::int8_t>(position.hand(position.to_move()))),
          other_hand_(static_cast<std::int8_t>(position.hand(opponent(position.to_move())))) {
        for (int square = 0; square < kaos::square_count; ++square) {
            bits_ |= std::uint64_t{position.stacks()[square].code()} << square * field_bits;
        }
    }

    std::uint64_t key() const { return bits_; }
    int hand() const { return hand_; }
    int other_hand() const { return other_hand_; }

    KaosBoard after(int square) const {
        KaosBoard next = *this;
        const int shift = square * field_bits;
        next.bits_ += (field(bits_, shift) + mover()) << shift;
        next.hand_ = other_hand_;
        next.other_hand_ = static_cast<std::int8_t>(hand_ - 1);
        if (field(next.bits_, shift) >= full) next.topple(shift);
        next.bits_ ^= std::uint64_t{1} << turn_bit;
        return next;
    }

    /// The stacks from the mover's point of view. If O is to move, the board is rotated by 180 degrees and
    /// the colours are swapped.
    Squares view() const {
        static constexpr std::array<std::array<std::uint8_t, full>, 2> kinds{
            {{0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14},
             {0, 0, 2, 1, 6, 5, 4, 3, 14, 13, 12, 11, 10, 9, 8, 7}}};
        Squares view;
        for (int square = 0; square < kaos::square_count; ++square) {
            const int seen = mover() == 0 ? square : kaos::square_count - 1 - square;
            view[square] = kinds[mover()][field(bits_, seen * field_bits)];
        }
        return view;
    }

    /// A 36-bit key of view(). A position shares it with its mirror image, in which the sides are swapped.
    std::uint64_t view_key() const {
        std::uint64_t key = 0;
        for (const int kind : view()) key = key << 4 | static_cast<std::uint64_t>(kind);
        return key;
    }

private:
    //  bit 63      59..54      53..48          11..6      5..0
    //  O to move | outside   | square 9 | ... | square 2 | square 1
    //
    // A square's field holds its Stack::code(). Pieces that leave the board are dealt to `outside`, which
    // stays zero, so that the edge needs no branch.
    static constexpr int field_bits = 6;
    static constexpr int outside = kaos::square_count * field_bits;
    static constexpr int turn_bit = 63;
    static constexpr std::uint64_t full = 1 << kaos::full_height;

    /// For each mover and each square's shift, the shifts of the fields that it deals to.
    static constexpr auto targets = [] {
        std::array<std::array<std::array<std::uint8_t, kaos::full_height>, outside>, 2> table{};
        for (const Side side : both_sides) {
            for (int shift = 0; shift < outside; shift += field_bits) {
                for (int turn = 0; turn < kaos::full_height; ++turn) {
                    const auto to =
                        kaos::neighbour(spot_at(shift / field_bits), kaos::deal_order(side)[turn]);
                    table[static_cast<int>(side)][shift][turn] =
                        static_cast<std::uint8_t>(to ? index_of(*to) * field_bits : outside);
                }
            }
        }
        return table;
    }();

    static std::uint64_t field(std::uint64_t bits, int shift) { return bits >> shift & 63; }
    std::uint64_t mover() const { return bits_ >> turn_bit; }

    /// Runs the chain reaction, without a branch for each piece. The caller has already swapped the two
    /// hands.
    void topple(int first) {
        std::array<std::uint8_t, 16> queue;
        queue[0] = static_cast<std::uint8_t>(first);
        std::uint64_t bits = bits_;
        int fallen = 0;
        int fallen_own = 0;
        for (int next = 0, filled = 1; next < filled; ++next) {
            std::uint64_t stack = field(bits, queue[next]);
            bits -= (stack - stack / full) << queue[next];
            for (const std::uint8_t to : targets[mover()][queue[next]]) {
                const std::uint64_t before = field(bits, to);
                const int falls = to == outside;
                bits += (before + (stack & 1 & ~falls)) << to;
                fallen += falls;
                fallen_own += falls & static_cast<int>(~(stack ^ mover()));
                stack >>= 1;
                queue[filled] = to;
                filled += before / (full / 2) == 1;
            }
        }
        bits_ = bits;
        other_hand_ = static_cast<std::int8_t>(other_hand_ + fallen_own);
        hand_ = static_cast<std::int8_t>(hand_ + fallen - fallen_own);
    }

    std::uint64_t bits_;
    std::int8_t hand_;
    std::int8_t other_hand_;
};

}  // namespace millstack::engine
