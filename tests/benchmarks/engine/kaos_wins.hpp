// Won Kaos positions with the exact value of every move, and how well a player does in them.
#pragma once

#include <filesystem>

#include "engine/value.hpp"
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

}  // namespace millstack::benchmark
