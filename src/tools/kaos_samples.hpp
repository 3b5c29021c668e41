#pragma once

#include <cstdint>
#include <vector>

#include "engine/kaos/network.hpp"
#include "millstack/support/random.hpp"
#include "tools/distances.hpp"

namespace millstack::tools {

/// One position in 16 is held out of training, so that it can test the network.
inline bool is_held_out(const kaos::Position& position) {
    return scramble(engine::KaosBoard(position).view_key()) % 16 == 0;
}

struct KaosSample {
    std::array<std::uint16_t, std::tuple_size_v<engine::KaosNetwork::Inputs>> inputs;
    std::int16_t value;
};

/// Returns `count` shuffled positions with their exact values. They are the kind that a search meets:
/// positions from mostly perfect games, and those a few random moves away.
std::vector<KaosSample> kaos_samples(const Distances& truth, std::size_t count, Random& random);

}  // namespace millstack::tools
