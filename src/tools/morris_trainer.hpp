#pragma once

#include <span>
#include <string>

#include "engine/morris/network.hpp"
#include "millstack/support/random.hpp"
#include "tools/adam.hpp"
#include "tools/morris_samples.hpp"

namespace millstack::tools {

/// Trains a Morris network in floating point, by mini-batch gradient descent.
class MorrisTrainer {
public:
    static constexpr std::size_t batch_size = 16'384;

    explicit MorrisTrainer(morris::Rules rules);

    /// Takes one step, and returns the share of the batch that it predicted wrongly.
    double learn(std::span<const MorrisSample> batch, float rate);

    /// The asset that MorrisNetwork reads.
    std::string bytes() const;

private:
    using Network = engine::MorrisNetwork;

    struct alignas(64) Row : std::array<float, Network::width> {};

    struct Head {
        std::array<Row, Network::hidden> units;
        std::array<float, Network::hidden> biases;
        std::array<std::array<float, Network::hidden + 1>, Network::outputs>
            outputs;  ///< Each with its bias last.
    };

    /// Weights, or their gradient.
    struct Layers {
        std::vector<Row> rows = std::vector<Row>(Network::rows);
        std::vector<Head> heads = std::vector<Head>(Network::heads);
    };

    bool add_gradient(const MorrisSample& sample, const Network::Inputs& inputs);

    morris::Rules rules_;
    Random random_{1};
    Layers weights_;
    Layers gradient_;
    Adam row_steps_;
    Adam head_steps_;
};

}  // namespace millstack::tools
