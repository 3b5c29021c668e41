#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>
#include <stop_token>
#include <tuple>
#include <vector>

#include "engine/pages.hpp"
#include "millstack/solver/kaos.hpp"
#include "solver/kaos/shape.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// For each shape, a table of the positions that X is known to win with X to move (the mover's wins), and one
/// of those that X is known to win with O to move (the mover's losses). A colouring's set bits are X's
/// pieces.
///
/// Odd sweeps find wins, from the losses, and even sweeps losses, from the wins. So the number of the sweep
/// that finds a position is the length of best play from it.
class Tables {
public:
    /// Is told of the positions that a sweep has just found. Threads call it at the same
    /// time, but for different shapes.
    using Listener = std::function<void(int plies, Shape shape, std::span<const Word> found)>;

    static std::uint64_t bytes_needed(int pieces);

    /// Throws Error if the memory is not there.
    explicit Tables(int pieces, Listener listener = {});

    /// Makes the next sweep, calling `report` now and then. False if it found nothing, or was stopped.
    bool sweep(const std::function<void(const KaosProgress&)>& report, const std::stop_token& stop);

    int plies() const { return plies_; }
    std::uint64_t positions() const { return positions_; }
    std::uint64_t wins() const { return wins_.count; }
    std::uint64_t losses() const { return losses_.count; }

    /// As far as the sweeps have found. The game must not be over.
    bool is_won_by(Side winner, const kaos::Position& position) const;

    /// One of the longest wins so far, with X to move.
    kaos::Position longest_win() const;
    int longest_win_plies() const { return std::get<0>(longest_); }

private:
    /// Where a move leads.
    struct Link {
        Shape target;
        Renaming renaming;
    };

    using Moves = std::array<Link, kaos::square_count>;
    using Masks = std::vector<std::vector<Word>>;  ///< A table for each number of pieces on the board.

    /// The wins, or the losses, of every shape.
    struct Outcomes {
        Word* words = nullptr;

        /// The nine moves from each of `shapes_`. The first sweep works them out.
        std::vector<Moves> moves;

        /// The colourings that a sweep may still decide. A hand holds whatever is not on the board, so this
        /// leaves out those in which a hand is empty (the game is over) or the mover's holds one piece (it
        /// wins at once, which the first sweep records).
        Masks undecided;

        /// For each shape, whether the last sweep added to its table.
        std::vector<std::uint8_t> changed = std::vector<std::uint8_t>(Shape::count);

        std::atomic<std::uint64_t> count = 0;
    };

    struct Workspace;

    void visit(std::size_t index, Workspace& space);
    void update(std::size_t index, Workspace& space);
    void note_win(Shape shape, std::span<const Word> found);

    int pieces_;
    Listener listener_;
    std::vector<std::size_t> starts_;  ///< Where each shape's table begins, and then where the last one ends.
    Pages pages_;
    std::vector<Shape> shapes_;  ///< Those that a sweep visits.
    Masks last_piece_;           ///< The colourings in which the mover holds exactly one piece.
    Outcomes wins_;
    Outcomes losses_;
    int plies_ = 0;
    std::uint64_t positions_ = 0;
    std::mutex longest_mutex_;
    std::tuple<int, int, Colouring> longest_{};  ///< Plies, shape and colouring.
};

/// As solve_kaos, with a listener.
std::optional<KaosSolution> solve(int pieces, const Tables::Listener& listener,
                                  const std::function<void(const KaosProgress&)>& report,
                                  const std::stop_token& stop);

}  // namespace millstack::solver
