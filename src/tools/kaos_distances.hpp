#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "engine/search/value.hpp"
#include "solver/kaos/height_map.hpp"

namespace millstack::tools {

/// The exact value of every Kaos position, in a file of 15 GB for 12 pieces. It covers the positions in which
/// X is to move and holds at least two pieces. It has the low byte of each one's length in plies, and then
/// two bit arrays with bits 8 and 9 of those lengths.
class KaosDistances {
public:
    /// If the file does not exist, solves the game first and prints its progress. Throws Error.
    KaosDistances(int pieces, const std::filesystem::path& file);

    int pieces() const { return pieces_; }

    /// A position's value for the side to move.
    engine::Value value(const kaos::Position& position) const;

    /// What a move is worth to the side that makes it.
    engine::Value value(const kaos::Position& position, const Move& move) const {
        return -engine::delayed(value(position.after(move)), 1);
    }

    /// The quickest wins, or failing that the draws, or the slowest losses.
    std::vector<Move> best_moves(const kaos::Position& position) const;

private:
    /// A dense index (a rank) for the colourings that can occur with one number of pieces on the board.
    struct Ranking {
        std::vector<solver::BitWord> possible;
        std::vector<std::uint32_t> before;  ///< The number of set bits before each word, and then the total.
    };

    /// Whether the values in some random games follow from the values of their moves.
    bool follows_the_rules() const;

    std::size_t index_of(solver::HeightMap heights, solver::Colouring colouring) const;
    std::size_t high_bit_start(int bit) const;
    void solve_into(const std::filesystem::path& file) const;

    int pieces_;
    std::vector<Ranking> rankings_;
    std::vector<std::size_t> starts_;  ///< Where each height map's lengths begin, and then the total.
    std::shared_ptr<const std::uint8_t> bytes_;
};

}  // namespace millstack::tools
