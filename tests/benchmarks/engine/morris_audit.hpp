// Measurements against the whole solution of Morris, which must be stored already. Each prints its figures.
#pragma once

#include "morris_choices.hpp"

namespace millstack::benchmark {

/// Checks that the results of `count` random positions follow from those of their moves.
void check_by_minimax(const Position& start, int count);

/// Compares the solution with a file. After a heading, each line has a position, a tab and W, D or L.
void check_against(const Position& start, const std::filesystem::path& file);

/// How often the player walks into a lost position against the perfect player.
void count_traps(const Position& start, const Contestant& player, int games);

/// How many of the first `games` won positions the perfect player wins against the defender, with the draw
/// rules on.
void count_finishes(const std::vector<MorrisChoice>& choices, const Contestant& defender, int games);

/// How many moves a review marks as errors without the solution: among those that change the result, and
/// among the others.
void measure_reviews(const Position& start, int games);

/// The longest that a hint and a judgement take with the solution, opened afresh each time.
void time_answers(const Position& start, int games);

}  // namespace millstack::benchmark
