// The rule sets of Morris. A new one that needs no new switch is one more row of `rule_sets`.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "millstack/rules/morris/board.hpp"
#include "millstack/support/error.hpp"

namespace millstack::morris {

/// A side loses with fewer pieces than this.
inline constexpr int fewest_pieces = 3;

/// No rule set gives a side more.
inline constexpr int most_pieces = point_count / 2;

/// The pieces of each side in Nine Men's Morris.
inline constexpr int nine_men = 9;

struct Rules {
    std::string_view name;     ///< Its name in `--rules` and in saved games.
    std::string_view title;    ///< The game's name, as other programs write it too.
    std::string_view summary;  ///< One line on what sets it apart.
    const Board* board = &plain_board;
    int pieces = nine_men;

    bool flying = true;                 ///< With three pieces and an empty hand, a side may go to any point.
    bool safe_mills = true;             ///< A piece in a mill can't be taken while its side has others.
    bool slides_while_placing = false;  ///< A side that still holds pieces may slide instead of placing.
    bool draws_by_custom = true;        ///< Two people play with the draw rules, unless they say otherwise.
    bool solvable = false;              ///< The solver covers it, and the engine has data from the solution.

    /// Whether this is a way to play Nine Men's Morris, and not a related game with a name of its own.
    constexpr bool is_nine_mens() const {
        return board == &plain_board && pieces == nine_men && !slides_while_placing;
    }
};

inline constexpr std::array rule_sets{
    Rules{.name = "classic",
          .title = "Nine Men's Morris",
          .summary = "The course's rules: no flying, and mills are not safe",
          .flying = false,
          .safe_mills = false,
          .draws_by_custom = false,
          .solvable = true},
    Rules{.name = "standard",
          .title = "Nine Men's Morris",
          .summary = "As clubs play: three pieces fly, and mills are safe",
          .solvable = true},
    Rules{.name = "twelve",
          .title = "Twelve Men's Morris",
          .summary = "Twelve Men's Morris: 12 pieces each, and diagonals",
          .board = &diagonal_board,
          .pieces = 12},
    Rules{.name = "lasker",
          .title = "Lasker Morris",
          .summary = "Lasker Morris: 10 pieces each, and you may slide at any time",
          .pieces = 10,
          .slides_while_placing = true},
};

static_assert(std::ranges::all_of(rule_sets, [](const Rules& rules) {
    return rules.pieces >= fewest_pieces && 2 * rules.pieces <= std::popcount(rules.board->points());
}));

/// `name` must be that of a row.
constexpr const Rules& rules_named(std::string_view name) {
    return rule_sets.at(std::ranges::find(rule_sets, name, &Rules::name) - rule_sets.begin());
}

inline constexpr const Rules& classic = rules_named("classic");
inline constexpr const Rules& standard = rules_named("standard");

/// Fails unless the rules are solvable. `subject` names what needs that, such as "the solver".
[[nodiscard]] Expected<> check_solvable(const Rules& rules, std::string_view subject);

}  // namespace millstack::morris
