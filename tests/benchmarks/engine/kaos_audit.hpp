// Measurements against the exact solution of Kaos. Each prints its figures.
#pragma once

#include <filesystem>

#include "engine/search/value.hpp"
#include "millstack/rules/kaos/position.hpp"
#include "players.hpp"

namespace millstack::benchmark {

struct KaosWin {
    kaos::Position position;
    std::vector<engine::Value> moves;  ///< By square.
};

/// A line for each: the position, a colon, and each move's plies, which are negative for a loss.
void save_wins(const std::filesystem::path& file, const std::vector<KaosWin>& wins);
std::vector<KaosWin> load_wins(const std::filesystem::path& file);

/// Prints how often the player keeps the win, and how often it finds a fastest one.
void measure_accuracy(const std::vector<KaosWin>& wins, const Contestant& player);

/// Runs every check that needs the solution of Kaos, so that it is solved only once, and prints the results.
///
/// - Checks the solution: a sampled position's value must follow from those of its moves, as the game's own
///   rules make them. Throws Error if one does not.
/// - Plays `games` games with level 6 on the winning side, and then judges every move in them.
/// - Writes the positions for `measure_accuracy` to `wins_file`.
void audit_kaos(const Contestant& opponent, int games, const std::filesystem::path& wins_file);

}  // namespace millstack::benchmark
