#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "millstack/engine/score.hpp"
#include "millstack/rules/kaos/position.hpp"

/// Solves Kaos outright. A position from which neither side can force a win is a draw.
namespace millstack::solver {

struct KaosProgress {
    int plies = 0;                ///< This sweep finds the games of this length.
    double sweep_done = 0;        ///< How much of it is done, from 0 to 1.
    std::uint64_t decided = 0;    ///< The wins and losses found so far,
    std::uint64_t positions = 0;  ///< of so many positions.
};

/// The counts are of positions with X to move and neither hand empty, and are from X's side.
struct KaosSolution {
    int pieces = 0;
    std::uint64_t positions = 0;
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    std::optional<Side> winner;  ///< From the start. Empty for a draw.
    int plies = 0;               ///< The length of best play from the start; 0 for a draw.

    /// What each square is worth to X as the first move, that move counted in the length.
    std::array<engine::Score, kaos::square_count> first_moves;

    int longest_win_plies = 0;
    kaos::Position longest_win = kaos::Position();  ///< A position in which X, to move, needs that long.

    std::chrono::milliseconds elapsed{};
};

/// The bytes that solving needs. Throws Error unless `pieces` is from 4 to 12.
std::uint64_t memory_to_solve(int pieces);

/// Uses every core. `report` is called on the caller's thread, at the end of each sweep and about ten times a
/// second during it. Empty after a stop request. Throws Error, before any work, if the memory is not there.
std::optional<KaosSolution> solve_kaos(int pieces,
                                       const std::function<void(const KaosProgress&)>& report = {},
                                       const std::stop_token& stop = {});

}  // namespace millstack::solver
