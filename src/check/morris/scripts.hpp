// Makes Morris scripts that reach a given situation. The same seed always gives the same script.
#pragma once

#include "check/script.hpp"
#include "millstack/support/random.hpp"

namespace millstack::check {

/// Whether the handout says what must happen throughout: there is no double mill, no blocked side and no
/// repetition, and each wrong slide suits any way of asking again.
bool is_specified(const Script& script);

/// Places all 18 pieces without a mill, so that each side has at least the points `held` and the points
/// `vacant` are empty. It is then the turn of `mover`. Empty if no way is found.
std::optional<Script> placing_phase(PerSide<morris::Points> held, morris::Points vacant, Side mover,
                                    Random& random);

/// Games in which, taken together, each side slides along each line both ways.
std::vector<Script> tours_of_lines(Random& random);

/// Games in which, taken together, a slide from each point to each point that is no neighbour is tried.
std::vector<Script> tours_of_jumps(Random& random);

/// A short game, in which the loser never gets in the way.
Script quick_win(Side winner, Random& random);

/// A game in which both sides like to close mills. It may stop before its end.
Script random_morris_game(Random& random);

/// Adds wrong answers of every kind before about one answer in `rarity`.
void add_wrong_answers(Script& script, int rarity, Random& random);

}  // namespace millstack::check
