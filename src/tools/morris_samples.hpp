#pragma once

#include <vector>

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

    engine::MorrisView view(morris::Rules rules) const;
};

/// One position in 16, with its symmetric images, is held out of training so that it can test the network.
bool is_held_out(const engine::MorrisView& view);

/// Returns `count` shuffled samples of the placing phase, from in and around well-played games that begin at
/// `start`.
std::vector<MorrisSample> placing_samples(const solver::store::Reader& truth, morris::Rules rules,
                                          std::size_t count);

/// The same for the sliding phase, with at most `pieces` a side. Half of its games continue from the
/// `placing` samples. The others begin at random, because few games reach the small endings.
std::vector<MorrisSample> sliding_samples(const solver::store::Reader& truth, morris::Rules rules,
                                          std::size_t count, std::span<const MorrisSample> placing);

/// Fills in each sample's sweep. A stored solution has no sweeps, so this solves the sliding phase again.
void note_sweeps(morris::Rules rules, std::span<MorrisSample> samples);

}  // namespace millstack::tools
