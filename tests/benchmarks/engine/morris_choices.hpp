// Morris positions in which few moves keep the result, and how well a player does in them.
#pragma once

#include <filesystem>

#include "players.hpp"

namespace millstack::benchmark {

struct MorrisChoice {
    Position position;
    bool wins;  ///< Otherwise the mover can only draw.
    std::vector<Move> keeping;
};

/// The kept solution for a start's rules. Throws Error if there is none.
std::shared_ptr<const engine::Tablebase> solution_of(const Position& start);

/// A game between two of the levels 3 and 4.
History casual_game(const Position& start, Random& random);

/// Writes `count` wins and `count` draws from casual games, in which at most a third of the moves keep the
/// result. All were held out of training, and none is in the built-in tablebase. A line has: W or D | the
/// position | the moves that keep the result.
void find_choices(const Position& start, int count, const std::filesystem::path& file);
std::vector<MorrisChoice> load_choices(const Position& start, const std::filesystem::path& file);

/// Prints how often the player keeps a win, and a draw.
void measure_keeping(const std::vector<MorrisChoice>& choices, const Contestant& player);

}  // namespace millstack::benchmark
