// The positions that the Morris networks learn from, and their exact results.
#pragma once

#include <span>
#include <vector>

#include "engine/morris/evaluation.hpp"
#include "solver/store/reader.hpp"

namespace millstack::tools {

/// A position and its exact result, in eight bytes.
struct MorrisSample {
    std::uint64_t mover : 24;
    std::uint64_t other : 24;
    std::uint64_t in_hand : 5;
    std::uint64_t wins : 1;
    std::uint64_t loses : 1;

    /// The solver's sweep that decided it, which is about the number of moves to the win. 0 if unknown.
    std::uint64_t sweep : 9;

    engine::MorrisView view(const morris::Rules& rules) const;
};

/// One position in 16, with its symmetric images, is held out of training so that it can test the network.
bool is_held_out(const engine::MorrisView& view);

/// Returns `count` shuffled positions from in and around well-played games, without their results.
std::vector<MorrisSample> unlabelled_samples(const solver::store::Reader& solution, std::size_t count);

/// Solves the game again, and fills in each sample's result on the way, which is quicker than looking them
/// all up. A third of them also get their sweep, which a stored solution doesn't have.
void label(solver::store::Layout layout, std::span<MorrisSample> samples);

}  // namespace millstack::tools
