#pragma once

#include <vector>

#include "solver/morris/plane.hpp"
#include "solver/renaming.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// A move of the attacker's, or the capture of one of its pieces, as a mapping from one subtable to another.
struct Link {
    Renaming renaming;
    int target;     ///< The number of the subtable that it leads to.
    Index arrival;  ///< The index bit of the destination, which must be empty. 0 for a capture.
    bool closes_mill;
};

/// The points and lines that the attacker's pieces leave free. It gives one subtable's index bits their
/// meaning.
class Field {
public:
    explicit Field(PointSet attacker);

    PointSet attacker() const { return attacker_; }
    int attackers() const { return std::popcount(attacker_); }
    int index_bits() const { return morris::point_count - attackers(); }
    PointSet free_points() const { return ~attacker_ & rings::board; }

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
    Link link(PointSet lifted, PointSet put) const;

    /// The attacker's pieces that a mill may take.
    PointSet victims(morris::Rules rules) const;

private:
    PointSet attacker_;
    std::array<Index, morris::lines.size()> lines_{};
    int line_count_ = 0;
};

}  // namespace millstack::solver
