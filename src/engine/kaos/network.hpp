// The static evaluation of Kaos: a neural network that was trained on the exact solution.
#pragma once

#include "engine/kaos/board.hpp"
#include "engine/network/network.hpp"
#include "engine/search/value.hpp"

namespace millstack::engine {

/// The inputs are the hands, the 12 pairs of neighbouring stacks, and the heights in the four corner blocks
/// and in the central cross. Small hands have heads of their own. The output is the log-odds of
/// kaos_scale::chance_of().
using KaosNetwork = Network<NetworkShape{
    .rows = 144 + 12 * 225 + 4 * 256 + 1024, .inputs = 18, .width = 384, .heads = 16, .outputs = 1}>;

/// Each hand must be from 1 to 12.
KaosNetwork::Inputs network_inputs(const KaosBoard::Squares& view, int hand, int other_hand);

Value network_value(const KaosNetwork& network, const KaosBoard::Squares& view, int hand, int other_hand);

/// The network of the assets.
const KaosNetwork& kaos_network();

}  // namespace millstack::engine
