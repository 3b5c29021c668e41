#pragma once

#include <cstdint>
#include <vector>

#include "engine/kaos/network.hpp"
#include "millstack/support/random.hpp"
#include "tools/distances.hpp"

namespace millstack::tools {

/// One position in 16 is never trained on, so that it can test what was learned.
inline bool is_held_out(const kaos::Position& position) {
    return scramble(engine::KaosBoard(position).view_key()) % 16 == 0;
}

struct KaosSample {
    std::array<std::uint16_t, std::tuple_size_v<engine::KaosNetwork::Inputs>> inputs;
    std::int16_t value;
};

/// Positions that a search meets, with their exact values, in random order: those of games in which many
/// moves are perfect, and those a few random moves away.
std::vector<KaosSample> kaos_samples(const Distances& truth, std::size_t count, Random& random);

}  // namespace millstack::tools
