// The positions that the Kaos network learns from, and their exact values.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/kaos/network.hpp"
#include "millstack/support/random.hpp"
#include "tools/kaos_distances.hpp"

namespace millstack::tools {

/// One position in 16 is held out of training, so that it can test the network.
inline bool is_held_out(const kaos::Position& position) {
    return scramble(engine::KaosBoard(position).view_key()) % 16 == 0;
}

/// A position and its exact value, in eight bytes.
struct KaosSample {
    std::uint64_t view_key : 36;
    std::int64_t value : 16;

    engine::KaosNetwork::Inputs inputs() const;
};

/// Returns `count` shuffled positions with their exact values. They are the kind that a search meets:
/// positions from mostly perfect games, and those a few random moves away.
std::vector<KaosSample> kaos_samples(const KaosDistances& solution, std::size_t count, Random& random);

}  // namespace millstack::tools
