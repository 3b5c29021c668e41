#pragma once

#include <vector>

#include "solver/bits.hpp"
#include "solver/morris/bit_table.hpp"

namespace millstack::solver {

/// A move of the attacker's, or the capture of one of its pieces, as a mapping from one subtable to another.
struct Transition {
    BitPermutation permutation;
    int target;     ///< The number of the subtable that it leads to.
    Index arrival;  ///< The index bit of the destination, which must be empty. 0 for a capture.
    bool closes_mill;
};

/// The points and lines that the attacker's pieces leave free. It gives one subtable's index bits their
/// meaning.
class DefenderBoard {
public:
    explicit DefenderBoard(rings::Set attacker);

    rings::Set attacker() const { return attacker_; }
    int attackers() const { return std::popcount(attacker_); }
    int index_bits() const { return morris::point_count - attackers(); }
    rings::Set free_points() const { return ~attacker_ & rings::board; }

    /// The index bit of a free point.
    Index bit_of(int point) const { return Index{1} << std::popcount(free_points() & ((1U << point) - 1)); }

    /// The lines on which the defender could have a mill, each as three index bits.
    std::span<const Index> lines() const { return std::span(lines_).first(line_count_); }

    /// Finds the indices of `pattern` in which a defender that arrives on `bit` from `leaving` closes no
    /// mill. It calls `action` with disjoint patterns that cover them.
    template <class Action>
    void where_no_mill(Pattern pattern, Index bit, Index leaving, Action action) const {
        std::array<Pattern, 4> parts{pattern};
        int count = 1;
        where_mill({}, bit, leaving, [&](Pattern mill) {
            const Index first = mill.set & -mill.set;
            for (int part = 0; part < count; ++part) {
                parts[count + part] = parts[part].with(first).without(mill.set ^ first);
                parts[part] = parts[part].without(first);
            }
            count *= 2;
        });
        for (const Pattern& part : std::span(parts).first(count)) action(part);
    }

    /// The same for the indices in which it does close a mill. These patterns may overlap.
    template <class Action>
    void where_mill(Pattern pattern, Index bit, Index leaving, Action action) const {
        for (const Index line : lines()) {
            if ((line & (bit | leaving)) == bit) action(pattern.with(line ^ bit));
        }
    }

    /// The transition that removes the attacker's piece from `lifted` and adds one on `put`. Each is one
    /// point or none.
    Transition transition(rings::Set lifted, rings::Set put) const;

    /// The attacker's pieces that a mill may take.
    rings::Set victims(const morris::Rules& rules) const;

private:
    rings::Set attacker_;
    std::array<Index, morris::plain_board.lines().size()> lines_{};
    int line_count_ = 0;
};

/// Makes moves in every position of one subtable at once. Each thread has its own generator.
///
/// The attacker wins if some move wins, and the defender escapes if some move escapes. So for either side,
/// each move adds the positions in which it succeeds to one array, found().
class MoveGenerator {
public:
    enum class MoveKind : std::uint8_t { Slide, Place };

    /// `use_avx2` changes only the speed.
    MoveGenerator(const morris::Rules& rules, bool use_avx2);

    bool use_avx2() const { return use_avx2_; }

    /// Starts on a subtable, and clears found(). Positions with more than `most_defenders` may get any value.
    void begin(const DefenderBoard& board, int most_defenders);
    std::span<BitWord> found() { return {found_.words(), subtable_words(board_.attackers())}; }

    /// Tries one move of the attacker's, with every capture if it closes a mill. `losses` is the subtable
    /// that the move leads to.
    void attack(const Transition& transition, const BitWord* losses);

    /// Tries the defender's moves that close no mill. `wins` is the subtable that they lead to.
    void escape_quietly(MoveKind kind, const BitWord* wins);

    /// Tries the defender's moves that close a mill, with every capture. They lead to other subtables of
    /// `wins`.
    void escape_by_capture(MoveKind kind, const BitTable& wins);

private:
    /// `merge` reads a few words beyond either end of a subtable, and masks them out.
    static constexpr std::size_t margin = 8;

    BitWord* after() { return after_.words() + margin; }

    void merge(Pattern pattern, Index changed);
    void take_defenders(Index arrival);
    void take_from_mills(Index arrival);

    template <class Action>
    void for_each_move(MoveKind kind, Action action) const;

    const morris::Rules& rules_;
    bool use_avx2_;
    DefenderBoard board_{0};
    Pattern any_;
    engine::HugePages found_;
    engine::HugePages after_;  ///< Where the move succeeds, indexed by the position after the move.
    engine::HugePages scratch_;
};

}  // namespace millstack::solver
