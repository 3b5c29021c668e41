// The neural network that predicts the exact result of a Morris position.
#pragma once

#include "engine/morris/evaluation.hpp"
#include "engine/network/network.hpp"

namespace millstack::engine {

/// A network's output for one position. Each member is from 0 to `certain`.
struct Prediction {
    static constexpr int certain = 1024;

    int win;    ///< The chance that the mover can force a win.
    int loss;   ///< The chance that the other side can.
    int speed;  ///< Higher if the game would end sooner. It means nothing while pieces are being placed.

    bool operator==(const Prediction&) const = default;
};

/// The inputs are 12 pairs of lines, 12 pairs of counts, and 12 places where a spoke meets a ring. There is a
/// head for each of 16 sizes of ending, and for each of the last 11 plies of the placing. The outputs are the
/// log-odds of a Prediction.
using MorrisNetwork = Network<NetworkShape{
    .rows = 12 * (729 + 100 + 243), .inputs = 36, .width = 320, .heads = 27, .outputs = 3}>;

/// The inputs are the same for all 16 symmetric images of a position.
MorrisNetwork::Inputs network_inputs(const MorrisView& view);

/// `use_avx2` changes only the speed.
Prediction predict(const MorrisNetwork& network, const MorrisView& view, bool use_avx2);

/// The prediction of the network in the assets.
Prediction prediction_for(const MorrisView& view);

}  // namespace millstack::engine
