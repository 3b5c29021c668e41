#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>
#include <stop_token>
#include <tuple>
#include <vector>

#include "millstack/engine/hardware.hpp"
#include "millstack/solver/kaos.hpp"
#include "solver/kaos/height_map.hpp"
#include "solver/kaos/transition.hpp"

namespace millstack::solver {

/// Solves Kaos backwards from the end. For each height map it keeps two bit arrays, indexed by X's colouring.
/// They mark the positions that X is known to win: with X to move (the mover's wins), and with O to move (the
/// mover's losses).
///
/// Odd sweeps find wins, from the losses, and even sweeps losses, from the wins. So the number of the sweep
/// that finds a position is the length of best play from it.
class KaosRetrograde {
public:
    /// Receives the positions that a sweep has just decided. Threads call it at the same time, but for
    /// different height maps.
    using Listener = std::function<void(int plies, HeightMap heights, std::span<const BitWord> found)>;

    static std::uint64_t bytes_needed(int pieces);

    /// Throws Error if there is too little memory.
    explicit KaosRetrograde(int pieces, Listener listener = {});

    /// Runs the next sweep, and calls `report` during it. Returns false if it found nothing, or was stopped.
    bool sweep(const std::function<void(const KaosProgress&)>& report, const std::stop_token& stop);

    int plies() const { return plies_; }
    std::uint64_t positions() const { return positions_; }
    std::uint64_t wins() const { return wins_.count; }
    std::uint64_t losses() const { return losses_.count; }

    /// Whether the sweeps so far have found a win for `winner`. The game must not be over.
    bool is_won_by(Side winner, const kaos::Position& position) const;

    /// One of the longest wins so far, with X to move.
    kaos::Position longest_win() const;
    int longest_win_plies() const { return std::get<0>(longest_); }

private:
    using Moves = std::array<KaosTransition, kaos::square_count>;
    using Masks = std::vector<std::vector<BitWord>>;  ///< A bit array for each number of pieces on the board.

    /// The wins, or the losses, of every height map.
    struct Outcomes {
        BitWord* words = nullptr;

        /// The nine moves from each of `height_maps_`. The first sweep computes them.
        std::vector<Moves> moves;

        /// The colourings that a sweep may still decide. A hand holds whatever is not on the board, so this
        /// leaves out those in which a hand is empty (the game is over) or the mover's holds one piece (it
        /// wins at once, which the first sweep records).
        Masks undecided;

        /// For each height map, whether the last sweep decided any of its positions.
        std::vector<std::uint8_t> changed = std::vector<std::uint8_t>(HeightMap::count);

        std::atomic<std::uint64_t> count = 0;
    };

    struct Workspace;

    void visit(std::size_t index, Workspace& space);
    void update(std::size_t index, Workspace& space);
    void note_win(HeightMap heights, std::span<const BitWord> found);

    int pieces_;
    Listener listener_;
    std::vector<std::size_t> starts_;  ///< Where each height map's bits begin, and then the total size.
    engine::HugePages pages_;
    std::vector<HeightMap> height_maps_;  ///< The height maps that a sweep visits.
    Masks last_piece_;                    ///< The colourings in which the mover holds exactly one piece.
    Outcomes wins_;
    Outcomes losses_;
    int plies_ = 0;
    std::uint64_t positions_ = 0;
    std::mutex longest_mutex_;
    std::tuple<int, int, Colouring> longest_{};  ///< Plies, height map and colouring.
};

/// The same as the public solve_kaos(), with a listener for the tools that record every position's length.
std::optional<KaosSolution> solve_kaos(int pieces, const KaosRetrograde::Listener& listener,
                                       const std::function<void(const KaosProgress&)>& report,
                                       const std::stop_token& stop);

}  // namespace millstack::solver
