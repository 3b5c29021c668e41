// Measurements against the exact solution of Morris. Each prints its figures.
#pragma once

#include <filesystem>

#include "players.hpp"

namespace millstack::benchmark {

struct MorrisChoice {
    Position position;
    bool wins;  ///< Otherwise the mover can only draw.
    std::vector<Move> keeping;
};

/// The stored solution for the rules of `start`. Throws Error if there is none.
std::shared_ptr<const engine::Tablebase> solution_of(const Position& start);

/// A game between two of the levels from 3 to `strongest`.
History casual_game(const Position& start, Random& random, int strongest = 4);

/// Writes `count` wins and `count` draws from casual games, in which at most a third of the moves keep the
/// result. All were held out of training, and none is in the built-in tablebase. A line has: W or D | the
/// position | the moves that keep the result.
void find_choices(const Position& start, int count, const std::filesystem::path& file);
std::vector<MorrisChoice> load_choices(const Position& start, const std::filesystem::path& file);

/// Prints how often the player keeps a win, and a draw.
void measure_keeping(const std::vector<MorrisChoice>& choices, const Contestant& player);

/// Checks that the results of `count` random positions follow from those of their moves.
void check_by_minimax(const Position& start, int count);

/// Compares the solution with a file. After a heading, each line has a position, a tab and W, D or L.
void check_against(const Position& start, const std::filesystem::path& file);

/// How often the player walks into a lost position against the perfect player.
void count_traps(const Position& start, const Contestant& player, int games);

/// How many of the first `games` won positions the perfect player wins against the defender, with the draw
/// rules on.
void count_finishes(const std::vector<MorrisChoice>& choices, const Contestant& defender, int games);

/// How many moves of games between levels 3 to 5 a review marks as errors without the solution: among those
/// that change the result, and among the others. It also prints how long the reviews take.
void measure_reviews(const Position& start, int games);

/// The longest that a hint and a judgement take with the solution, opened afresh each time.
void time_answers(const Position& start, int games);

}  // namespace millstack::benchmark
