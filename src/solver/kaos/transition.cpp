#include "solver/kaos/transition.hpp"

#include <algorithm>

#include "millstack/engine/hardware.hpp"

namespace millstack::solver {
namespace {

/// The label of a bit that only pads an index to a whole line, and is always clear.
constexpr int padding = MoveEffect::placed + 1;

/// Swaps the upper halves of `clear` with the lower halves of `set`, where `inner` is the bit that tells the
/// halves apart. Within a word, this is a delta swap.
void swap_halves(Vector& clear, Vector& set, int inner) {
    const Vector one = clear;
    const Vector other = set;
    if (inner < low_bits) {
        const Vector difference = (one >> (1 << inner) ^ other) & where_clear(inner);
        clear = one ^ difference << (1 << inner);
        set = other ^ difference;
    } else if (inner == low_bits) {
        clear = Vector{one[0], other[0], one[2], other[2]};
        set = Vector{one[1], other[1], one[3], other[3]};
    } else {
        clear = Vector{one[0], one[1], other[0], other[1]};
        set = Vector{one[2], one[3], other[2], other[3]};
    }
}

/// Exchanges an inner bit with an outer bit, for the run of `words` words in which the outer bit is clear,
/// and the run that follows it. `set` is where to read the second run from.
void exchange_runs(BitWord* clear, const BitWord* set, std::size_t words, int inner) {
    for (std::size_t word = 0; word < words; word += line_words) {
        std::array<Vector, 4> halves;
        load(halves[0], clear + word);
        load(halves[1], clear + word + vector_words);
        load(halves[2], set + word);
        load(halves[3], set + word + vector_words);
        if (inner == bits_within_line - 1) {
            std::swap(halves[1], halves[2]);
        } else {
            swap_halves(halves[0], halves[2], inner);
            swap_halves(halves[1], halves[3], inner);
        }
        store_bits(halves[0], clear + word);
        store_bits(halves[1], clear + word + vector_words);
        store_bits(halves[2], clear + words + word);
        store_bits(halves[3], clear + words + word + vector_words);
    }
}

}  // namespace

// The plan labels each bit of the target's index with its number before the move.
KaosTransition::KaosTransition(HeightMap heights, Side mover, int square) {
    const MoveEffect effect = effect_of(heights, mover, square);
    target_ = effect.heights;
    std::vector<int> inner(effect.origins.begin(), effect.origins.begin() + target_.pieces());
    for (int bit = target_.pieces(); bit < bits_within_line; ++bit)
        inner.push_back(bit < heights.pieces() ? padding : bit);
    std::vector<int> outer(inner.begin() + bits_within_line, inner.end());
    inner.resize(bits_within_line);

    const auto place_of = [&outer](int label) {
        const auto found = std::ranges::find(outer, label);
        return found == outer.end() ? nowhere : static_cast<std::uint8_t>(found - outer.begin());
    };
    const auto first_inner = [](const auto& condition) {
        int bit = 0;
        while (bit < bits_within_line && !condition(bit)) ++bit;
        return bit;
    };
    const auto is_misplaced = [&](int bit) { return inner[bit] != bit; };
    const auto is_outside = [&](int bit) { return place_of(bit) != nowhere; };
    const auto is_gone = [&](int bit) { return std::ranges::count(inner, bit) == 0; };

    if (first_inner(is_misplaced) < bits_within_line) {
        placed_in_target_ = place_of(MoveEffect::placed);
        std::erase(outer, MoveEffect::placed);
        copied_bits_ = static_cast<std::uint8_t>(outer.size());
    }
    while (first_inner(is_misplaced) < bits_within_line) {
        int bit = first_inner(is_outside);
        if (bit == bits_within_line && first_inner(is_gone) < bits_within_line) {
            // The result doesn't depend on a piece that went home. Its bit comes back by doubling the copy.
            bit = first_inner(is_gone);
            outer.push_back(bit);
        }
        std::uint8_t place = 0;
        if (bit < bits_within_line) {
            place = place_of(bit);
        } else {
            // The misplaced bits form a cycle, which is broken by swapping one of them out.
            bit = first_inner(is_misplaced);
            if (outer.empty()) outer.push_back(padding);
            place = static_cast<std::uint8_t>(outer.size() - 1);
        }
        exchanges_[exchange_count_++] = {static_cast<std::uint8_t>(bit), place};
        std::swap(inner[bit], outer[place]);
    }
    placed_ = place_of(MoveEffect::placed);
    for (int bit = 0; bit < most_outer_bits; ++bit) outer_[bit] = place_of(bits_within_line + bit);
}

void KaosTransition::make_copy(const BitWord* bits, bool placed_bit, BitWord* copy) const {
    std::size_t words = stride(copied_bits_);
    const std::size_t run = placed_in_target_ == nowhere ? words : stride(placed_in_target_);
    if (placed_bit) bits += stride(placed_in_target_);
    for (std::size_t word = 0; word < words; word += line_words) {
        const BitWord* line = bits + word + (word & ~(run - 1));
        __builtin_prefetch(line + lines_ahead * line_words);
        std::memcpy(copy + word, line, line_words * sizeof(BitWord));
    }

    for (const Exchange& exchange : std::span(exchanges_).first(exchange_count_)) {
        const std::size_t half = stride(exchange.outer);
        if (half == words) {
            exchange_runs(copy, copy, half, exchange.inner);
            words *= 2;
            continue;
        }
        for (BitWord* clear = copy; clear < copy + words; clear += 2 * half)
            exchange_runs(clear, clear + half, half, exchange.inner);
    }
}

KaosTransition::Walk KaosTransition::walk(const BitWord* bits, bool placed_bit, BitWord* copy) const {
    if (exchange_count_ > 0) {
        engine::vectorised(engine::has_avx2(), [&] { make_copy(bits, placed_bit, copy); });
        bits = copy;
    }
    Walk walk{placed_bit ? bits + stride(placed_) : bits};
    std::int32_t passed = 0;
    for (int bit = 0; bit < most_outer_bits; ++bit) {
        walk.steps[bit] = stride(outer_[bit]) - passed;
        passed += stride(outer_[bit]);
    }
    return walk;
}

}  // namespace millstack::solver
