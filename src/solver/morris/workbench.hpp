#pragma once

#include <vector>

#include "solver/morris/field.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Makes moves in every position of one subtable at once. Each thread has its own generator.
///
/// The attacker wins if some move wins, and the defender escapes if some move escapes. So for either side,
/// each move adds the positions in which it succeeds to one array, found().
class Workbench {
public:
    enum class Step : std::uint8_t { Slide, Place };

    /// `use_avx2` changes only the speed.
    Workbench(morris::Rules rules, bool wide);

    bool wide() const { return wide_; }

    /// Starts on a subtable, and clears found(). Positions with more than `most_defenders` may get any value.
    void begin(const Field& field, int most_defenders);
    std::span<Word> found() { return {found_.words(), table_words(field_.attackers())}; }

    /// Tries one move of the attacker's, with every capture if it closes a mill. `losses` is the subtable
    /// that the move leads to.
    void attack(const Link& link, const Word* losses);

    /// Tries the defender's moves that close no mill. `wins` is the subtable that they lead to.
    void escape_quietly(Step step, const Word* wins);

    /// Tries the defender's moves that close a mill, with every capture. They lead to other subtables of
    /// `wins`.
    void escape_by_capture(Step step, const Plane& wins);

private:
    /// `merge` reads a few words beyond either end of a table, and masks them out.
    static constexpr std::size_t margin = 8;

    Word* after() { return after_.words() + margin; }

    void merge(Pattern pattern, Index changed);
    void take_defenders(Index arrival);
    void take_from_mills(Index arrival);

    template <class Action>
    void for_each_step(Step step, Action action) const;

    morris::Rules rules_;
    bool wide_;
    Field field_{0};
    Pattern any_;
    Pages found_;
    Pages after_;  ///< Where the move succeeds, indexed by the position after the move.
    Pages scratch_;
};

}  // namespace millstack::solver
