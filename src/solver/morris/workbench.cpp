#include "solver/morris/workbench.hpp"

#include <functional>

#include "engine/avx2.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

Workbench::Workbench(morris::Rules rules, bool wide)
    : rules_(rules),
      wide_(wide),
      found_(table_words(0)),
      after_(table_words(0) + 2 * margin),
      scratch_(Renaming::scratch_words(morris::point_count)) {}

void Workbench::begin(const Field& field, int most_defenders) {
    field_ = field;
    any_ = {.most_set = most_defenders};
    std::ranges::fill(found(), 0);
}

/// Marks in `found` each index that matches `pattern` and is set in `after` once the bits `changed` are
/// flipped. The pattern fixes those bits, so every index moves by the same distance: a number of words, and a
/// shift within the word.
void Workbench::merge(Pattern pattern, Index changed) {
    const auto gained = static_cast<int>(changed & pattern.clear);
    const auto lost = static_cast<int>(changed & pattern.set);
    const int right = std::max(gained % 64 - lost % 64, 0);
    const int left = std::max(lost % 64 - gained % 64, 0);
    Vector mask;
    load(mask, pattern.masks<vector_words>().data());

    const Index fixed = pattern.set >> (low_bits + vector_bits);
    const Index free = static_cast<Index>(found().size() / vector_words - 1) &
                       ~((pattern.set | pattern.clear) >> (low_bits + vector_bits));
    const int most_set = pattern.most_set - std::popcount(pattern.set);
    if (most_set < 0 || (pattern.set & pattern.clear) != 0) return;
    Word* const out = found().data() + fixed * vector_words;
    const Word* const in = after() + fixed * vector_words + (gained / 64 - lost / 64);
    for_each_subset(free, most_set, [&](Index vector) {
        Vector old;
        Vector moved;
        load(old, out + vector * vector_words);
        load(moved, in + vector * vector_words);
        store_bits(old | (moved >> right << left & mask), out + vector * vector_words);
    });
}

void Workbench::attack(const Link& link, const Word* losses) {
    vectorised(wide_, [&] {
        const Pattern open = any_.without(link.arrival);
        if (!link.closes_mill)
            return link.renaming.apply(losses, false, scratch_.words(), found().data(), std::bit_or(), open);
        link.renaming.apply(losses, false, scratch_.words(), after(), Replace(), open);
        take_defenders(link.arrival);
    });
}

void Workbench::take_defenders(Index arrival) {
    found()[0] |= after()[0] & 1;  // With no defender on the board, nothing is taken.
    for (Index victim = 1; victim < Index{1} << field_.index_bits(); victim *= 2) {
        const Pattern present = any_.with(victim).without(arrival);
        if (rules_ == morris::Rules::Classic) {
            merge(present, victim);
        } else {
            field_.where_no_mill(present, victim, 0, [&](Pattern loose) { merge(loose, victim); });
        }
    }
    if (rules_ == morris::Rules::Standard) take_from_mills(arrival);
}

/// If every defender stands in a mill, any may be taken. Such positions are few, so they are handled one at a
/// time.
void Workbench::take_from_mills(Index arrival) {
    const std::span<const Index> lines = field_.lines();
    const auto add_lines = [&](const auto& self, Index defender, std::size_t first) -> void {
        for (Index rest = defender; rest != 0; rest &= rest - 1) {
            if (has_bit(after(), defender ^ (rest & -rest))) set_bit(found().data(), defender);
        }
        for (std::size_t line = first; line < lines.size(); ++line) {
            const Index more = defender | lines[line];
            if ((more & arrival) == 0 && std::popcount(more) <= any_.most_set) self(self, more, line + 1);
        }
    };
    add_lines(add_lines, 0, 0);
}

/// Calls `action` with the source and destination of each of the defender's moves, as index bits. The source
/// of a placement is 0.
template <class Action>
void Workbench::for_each_step(Step step, Action action) const {
    rings::for_each(field_.free_points(), [&](int to) {
        if (step == Step::Place) return action(0, field_.bit_of(to));
        rings::for_each(rings::neighbours(rings::Bits{1} << to) & field_.free_points(),
                        [&](int from) { action(field_.bit_of(from), field_.bit_of(to)); });
    });
}

void Workbench::escape_quietly(Step step, const Word* wins) {
    vectorised(wide_, [&] {
        std::transform(wins, wins + found().size(), after(), std::bit_not());
        for_each_step(step, [&](Index from, Index to) {
            field_.where_no_mill(any_.with(from).without(to), to, from,
                                 [&](Pattern quiet) { merge(quiet, from | to); });
        });
    });
}

void Workbench::escape_by_capture(Step step, const Plane& wins) {
    const Pattern reached{.most_set = any_.most_set + (step == Step::Place ? 1 : 0)};
    vectorised(wide_, [&] {
        const std::span escapes(after(), found().size());
        std::ranges::fill(escapes, ~Word{0});
        // With no attacker on the board, nothing is taken.
        if (field_.attackers() == 0) std::copy_n(wins.table(0, 0), escapes.size(), after());
        rings::for_each(field_.victims(rules_), [&](int victim) {
            const Link link = field_.link(1U << victim, 0);
            link.renaming.apply(wins.table(field_.attackers() - 1, link.target), false, scratch_.words(),
                                after(), std::bit_and(), reached);
        });
        for (Word& word : escapes) word = ~word;
        for_each_step(step, [&](Index from, Index to) {
            field_.where_mill(any_.with(from).without(to), to, from,
                              [&](Pattern closing) { merge(closing, from | to); });
        });
    });
}

}  // namespace millstack::solver
