#pragma once

#include <vector>

#include "solver/morris/field.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Makes each kind of move for every position of one table at once. Each thread has its own.
///
/// The attacker wins where some move leads to a win, and the defender loses where no move escapes. So for
/// either side, each move adds the positions in which it succeeds to one table, `found`.
class Workbench {
public:
    enum class Step : std::uint8_t { Slide, Place };

    /// With `wide`, it uses the processor's widest registers. The answers are the same.
    Workbench(morris::Rules rules, bool wide);

    bool wide() const { return wide_; }

    /// Begins a table, with nothing found. Positions with more defenders than this may get any value.
    void begin(const Field& field, int most_defenders);
    std::span<Word> found() { return {found_.words(), table_words(field_.attackers())}; }

    /// One move of the attacker's, with each capture if it closes a mill. It leads to the table `losses`.
    void attack(const Link& link, const Word* losses);

    /// The defender's moves that close no mill. They lead to the table `wins`.
    void escape_quietly(Step step, const Word* wins);

    /// Those that close one, with each capture. They lead to other tables of the plane `wins`.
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
    Pages after_;  ///< Where the move succeeds, by the index of the position after it.
    Pages scratch_;
};

}  // namespace millstack::solver
