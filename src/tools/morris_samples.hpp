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

    /// The sweep of the solver that decided it, which is about the winner's moves to the end. 0 if not known.
    std::uint64_t sweep : 9;

    engine::MorrisView view(morris::Rules rules) const;
};

/// One position in 16, with its images, is never a sample, so that it can test what was learned.
bool is_held_out(const engine::MorrisView& view);

/// Both give so many samples, shuffled, from in and around games that seldom give a result away.
std::vector<MorrisSample> placing_samples(const solver::store::Reader& truth, morris::Rules rules,
                                          std::size_t count);

/// Its games go on from the placing's samples, or begin at random, as few games reach the small endings.
std::vector<MorrisSample> sliding_samples(const solver::store::Reader& truth, morris::Rules rules,
                                          std::size_t count, std::span<const MorrisSample> placing);

/// Solves the sliding again to learn each sample's sweep, which a store doesn't keep.
void note_sweeps(morris::Rules rules, std::span<MorrisSample> samples);

}  // namespace millstack::tools
