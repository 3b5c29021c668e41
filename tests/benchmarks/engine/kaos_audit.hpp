#pragma once

#include <filesystem>

#include "players.hpp"

namespace millstack::benchmark {

/// Runs every check that needs the solution of Kaos, so that it is solved only once, and prints the results.
///
/// - Checks the solution: a sampled position's value must follow from those of its moves, as the game's own
///   rules make them. Throws Error if one does not.
/// - Plays `games` games with level 6 on the winning side, and then judges every move in them.
/// - Writes the positions for `measure_accuracy` to `wins_file`.
void audit_kaos(const Contestant& opponent, int games, const std::filesystem::path& wins_file);

}  // namespace millstack::benchmark
