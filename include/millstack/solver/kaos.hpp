#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "millstack/engine/score.hpp"
#include "millstack/rules/kaos/position.hpp"

/// Solves Kaos by retrograde analysis. A position from which neither side can force a win is a draw.
namespace millstack::solver {

struct KaosProgress {
    int plies = 0;                ///< The current sweep finds the wins or losses of this length.
    double sweep_done = 0;        ///< Progress of the current sweep, from 0 to 1.
    std::uint64_t decided = 0;    ///< The wins and losses found so far.
    std::uint64_t positions = 0;  ///< The total number of positions.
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

    /// X's score for each first move, by square. The length includes that move.
    std::array<engine::Score, kaos::square_count> first_moves;

    int longest_win_plies = 0;
    kaos::Position longest_win = kaos::Position();  ///< A position in which X, to move, needs that long.

    std::chrono::milliseconds elapsed{};
};

/// The memory that solving needs, in bytes. Throws Error unless `pieces` is from 4 to 12.
std::uint64_t memory_to_solve(int pieces);

/// Uses every core. `report` is called on the caller's thread, after each sweep and about ten times a second
/// during it. After a stop request, the result is empty. Throws Error before any work if there is too little
/// memory.
std::optional<KaosSolution> solve_kaos(int pieces,
                                       const std::function<void(const KaosProgress&)>& report = {},
                                       const std::stop_token& stop = {});

}  // namespace millstack::solver
