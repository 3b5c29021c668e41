#pragma once

#include <filesystem>
#include <memory>
#include <ostream>
#include <vector>

#include "engine/value.hpp"
#include "solver/kaos/shape.hpp"

namespace millstack::tools {

/// The exact value of every Kaos position, in a file: 15 GB for 12 pieces. It has a byte for the length of
/// best play from each position in which X is to move and holds at least two pieces, then two tables of the
/// lengths' higher bits.
class Distances {
public:
    /// Solves the game first if there is no such file, and tells `log` how that goes. Throws Error.
    Distances(int pieces, const std::filesystem::path& file, std::ostream& log);

    /// For the side to move.
    engine::Value value(const kaos::Position& position) const;

    /// What a move is worth to the side that makes it.
    engine::Value value(const kaos::Position& position, const Move& move) const {
        return -engine::delayed(value(position.after(move)), 1);
    }

    /// The quickest wins, or failing that the draws, or the slowest losses.
    std::vector<Move> best_moves(const kaos::Position& position) const;

private:
    /// A dense index (a rank) for the colourings that can occur with so many pieces on the board.
    struct Ranking {
        std::vector<solver::Word> possible;
        std::vector<std::uint32_t> before;  ///< For each word, and for the end.
    };

    std::size_t index_of(solver::Shape shape, solver::Colouring colouring) const;
    std::size_t plane_start(int plane) const;
    void solve_into(const std::filesystem::path& file, std::ostream& log) const;

    int pieces_;
    std::vector<Ranking> rankings_;
    std::vector<std::size_t> starts_;  ///< For each shape, and for the end.
    std::shared_ptr<const std::uint8_t> bytes_;
};

}  // namespace millstack::tools
