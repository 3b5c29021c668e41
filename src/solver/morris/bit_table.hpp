#pragma once

#include <span>

#include "millstack/engine/hardware.hpp"
#include "millstack/rules/morris/indexing.hpp"
#include "millstack/rules/morris/position.hpp"
#include "solver/bits.hpp"

namespace millstack::solver {

/// The size of one subtable, in words.
constexpr std::size_t subtable_words(int attackers) {
    return words_for(morris::point_count - attackers);
}

/// The total size of the subtables that have fewer attackers than this, in words.
inline std::size_t words_before(int attackers) {
    constexpr std::array<std::size_t, 10> sets{1, 4, 30, 158, 757, 2830, 8774, 22188, 46879, 82880};
    std::size_t words = 0;
    for (int size = 0; size < attackers; ++size) words += sets[size] * subtable_words(size);
    return words;
}

/// The number of a position's bit in a BitTable. The arrangement's first set is the attacker's.
inline std::uint64_t bit_number_of(const morris::Arrangement& arrangement) {
    return (words_before(arrangement.size) + arrangement.number * subtable_words(arrangement.size)) * 64 +
           arrangement.index;
}

/// One bit for every Morris position of a stage: whether the attacker can force a win. It has a subtable for
/// each canonical set of the attacker's points, with the small sets first. An index into a subtable says
/// which of the other points the defender holds.
class BitTable {
public:
    /// Every bit starts clear.
    explicit BitTable(int most_attackers) : pages_(words_before(most_attackers + 1)) {}

    BitWord* subtable(int attackers, std::size_t number) const {
        return pages_.words() + words_before(attackers) + number * subtable_words(attackers);
    }

    bool has(rings::Set attacker, rings::Set defender) const {
        const morris::Arrangement arrangement = morris::arrangement_of(attacker, defender);
        return has_bit(subtable(arrangement.size, arrangement.number), arrangement.index);
    }

private:
    engine::HugePages pages_;
};

}  // namespace millstack::solver
