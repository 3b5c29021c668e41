// Measurements against the exact solution of Kaos. Each prints its result.
#pragma once

#include "players.hpp"
#include "tools/distances.hpp"

namespace millstack::benchmark {

/// Checks the solution itself: each sampled position's value must follow from those of its nine moves, as
/// the game's own rules make them. Throws Error if one does not.
void check_minimax(const tools::Distances& truth, int samples);

/// How often a player keeps a win, and finds a fastest one, in positions from play that were held out of
/// training and in which some move throws the win away.
void measure_accuracy(const tools::Distances& truth, const Contestant& player, int samples);

/// Games from the winning side against perfect play, which resists longest and seizes on any mistake.
void play_perfect_opponent(const tools::Distances& truth, const Contestant& player, int games);

}  // namespace millstack::benchmark
