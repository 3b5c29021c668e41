// Measurements against the whole solution of Morris, which must have been kept. Each prints its figures.
#pragma once

#include "morris_choices.hpp"

namespace millstack::benchmark {

/// Whether the results of so many random positions follow from those of their moves, by the game's own rules.
void check_by_minimax(const Position& start, int count);

/// Against a file with a heading, and then a position, a tab and W, D or L on each line.
void check_against(const Position& start, const std::filesystem::path& file);

/// How often the player walks into a lost position against the perfect player.
void count_traps(const Position& start, const Contestant& player, int games);

/// How many of the first so many wins the perfect player finishes against the defender, with the draw rules
/// on.
void count_finishes(const std::vector<MorrisChoice>& choices, const Contestant& defender, int games);

/// How many of the moves that change a casual game's result a review marks without the solution, and of the
/// others.
void measure_reviews(const Position& start, int games);

/// The longest that a hint and a judgement take with the solution, opened afresh each time.
void time_answers(const Position& start, int games);

}  // namespace millstack::benchmark
