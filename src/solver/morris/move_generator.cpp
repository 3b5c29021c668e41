#include "solver/morris/move_generator.hpp"

#include <functional>

#include "millstack/engine/hardware.hpp"

namespace millstack::solver {
namespace {

constexpr auto ring_lines = [] {
    std::array<rings::Set, morris::plain_board.lines().size()> sets{};
    for (std::size_t line = 0; line < sets.size(); ++line)
        sets[line] =
            static_cast<rings::Set>(rings::from_points(morris::points_of(morris::plain_board.lines()[line])));
    return sets;
}();

/// For each symmetry, the point that each point of the image comes from.
constexpr auto sources = [] {
    std::array<std::array<std::uint8_t, morris::point_count>, rings::symmetries> points{};
    for (int symmetry = 0; symmetry < rings::symmetries; ++symmetry) {
        for (std::uint8_t point = 0; point < morris::point_count; ++point)
            points[symmetry][std::countr_zero(rings::image(1U << point, symmetry))] = point;
    }
    return points;
}();

}  // namespace

DefenderBoard::DefenderBoard(rings::Set attacker) : attacker_(attacker) {
    for (const rings::Set line : ring_lines) {
        if ((line & attacker) == 0) lines_[line_count_++] = morris::squeezed(line, attacker);
    }
}

// It gains nothing from being inlined into the AVX2 loops, and would make them slow to compile.
[[gnu::noinline]] Transition DefenderBoard::transition(rings::Set lifted, rings::Set put) const {
    const rings::Set after = attacker_ ^ lifted ^ put;
    const auto target = static_cast<rings::Set>(rings::canonical(after));
    int symmetry = 0;
    while (rings::image(after, symmetry) != target) ++symmetry;

    // The source is empty after the move, and the destination was empty before it. If one index bit stands
    // for both, a slide along a ring often needs no permutation. A high bit is dropped instead, because that
    // halves the work.
    const Index arrival = put == 0 ? 0 : bit_of(std::countr_zero(put));
    const int vacated = arrival != 0 && arrival < 64 ? std::countr_zero(arrival) : BitPermutation::added;
    std::array<int, morris::point_count> origins{};
    int bits = 0;
    rings::for_each(~target & rings::board, [&](int point) {
        const int source = sources[symmetry][point];
        origins[bits++] = lifted == 1U << source ? vacated : std::countr_zero(bit_of(source));
    });
    return {BitPermutation(index_bits(), std::span(origins).first(bits)), morris::number_of(target), arrival,
            (rings::MillGaps(after, rings::plain_shape).all() & put) != 0};
}

rings::Set DefenderBoard::victims(const morris::Rules& rules) const {
    const auto loose =
        static_cast<rings::Set>(attacker_ & ~rings::MillGaps(attacker_, rings::plain_shape).all());
    return rules.safe_mills && loose != 0 ? loose : attacker_;
}

MoveGenerator::MoveGenerator(const morris::Rules& rules, bool use_avx2)
    : rules_(rules),
      use_avx2_(use_avx2),
      found_(subtable_words(0)),
      after_(subtable_words(0) + 2 * margin),
      scratch_(BitPermutation::scratch_words(morris::point_count)) {}

void MoveGenerator::begin(const DefenderBoard& board, int most_defenders) {
    board_ = board;
    any_ = {.most_set = most_defenders};
    std::ranges::fill(found(), 0);
}

/// Marks in `found` each index that matches `pattern` and is set in `after` once the bits `changed` are
/// flipped. The pattern fixes those bits, so every index moves by the same distance: a number of words, and a
/// shift within the word.
void MoveGenerator::merge(Pattern pattern, Index changed) {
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
    BitWord* const out = found().data() + fixed * vector_words;
    const BitWord* const in = after() + fixed * vector_words + (gained / 64 - lost / 64);
    for_each_subset(free, most_set, [&](Index vector) {
        Vector old;
        Vector moved;
        load(old, out + vector * vector_words);
        load(moved, in + vector * vector_words);
        store_bits(old | (moved >> right << left & mask), out + vector * vector_words);
    });
}

void MoveGenerator::attack(const Transition& transition, const BitWord* losses) {
    engine::vectorised(use_avx2_, [&] {
        const Pattern open = any_.without(transition.arrival);
        if (!transition.closes_mill)
            return transition.permutation.apply(losses, false, scratch_.words(), found().data(),
                                                std::bit_or(), open);
        transition.permutation.apply(losses, false, scratch_.words(), after(), Replace(), open);
        take_defenders(transition.arrival);
    });
}

void MoveGenerator::take_defenders(Index arrival) {
    found()[0] |= after()[0] & 1;  // With no defender on the board, nothing is taken.
    for (Index victim = 1; victim < Index{1} << board_.index_bits(); victim *= 2) {
        const Pattern present = any_.with(victim).without(arrival);
        if (!rules_.safe_mills) {
            merge(present, victim);
        } else {
            board_.where_no_mill(present, victim, 0, [&](Pattern loose) { merge(loose, victim); });
        }
    }
    if (rules_.safe_mills) take_from_mills(arrival);
}

/// If every defender stands in a mill, any may be taken. Such positions are few, so they are handled one at a
/// time.
void MoveGenerator::take_from_mills(Index arrival) {
    const std::span<const Index> lines = board_.lines();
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
void MoveGenerator::for_each_move(MoveKind kind, Action action) const {
    rings::for_each(board_.free_points(), [&](int to) {
        if (kind == MoveKind::Place) return action(0, board_.bit_of(to));
        rings::for_each(rings::neighbours(rings::Bits{1} << to, rings::plain_shape) & board_.free_points(),
                        [&](int from) { action(board_.bit_of(from), board_.bit_of(to)); });
    });
}

void MoveGenerator::escape_quietly(MoveKind kind, const BitWord* wins) {
    engine::vectorised(use_avx2_, [&] {
        std::transform(wins, wins + found().size(), after(), std::bit_not());
        for_each_move(kind, [&](Index from, Index to) {
            board_.where_no_mill(any_.with(from).without(to), to, from,
                                 [&](Pattern quiet) { merge(quiet, from | to); });
        });
    });
}

void MoveGenerator::escape_by_capture(MoveKind kind, const BitTable& wins) {
    const Pattern reached{.most_set = any_.most_set + (kind == MoveKind::Place ? 1 : 0)};
    engine::vectorised(use_avx2_, [&] {
        const std::span escapes(after(), found().size());
        std::ranges::fill(escapes, ~BitWord{0});
        // With no attacker on the board, nothing is taken.
        if (board_.attackers() == 0) std::copy_n(wins.subtable(0, 0), escapes.size(), after());
        rings::for_each(board_.victims(rules_), [&](int victim) {
            const Transition transition = board_.transition(1U << victim, 0);
            transition.permutation.apply(wins.subtable(board_.attackers() - 1, transition.target), false,
                                         scratch_.words(), after(), std::bit_and(), reached);
        });
        for (BitWord& word : escapes) word = ~word;
        for_each_move(kind, [&](Index from, Index to) {
            board_.where_mill(any_.with(from).without(to), to, from,
                              [&](Pattern closing) { merge(closing, from | to); });
        });
    });
}

}  // namespace millstack::solver
