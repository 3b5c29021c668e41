// Training of the Morris network: collecting samples from the solution, and learning from them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/morris/evaluation.hpp"
#include "engine/morris/network.hpp"
#include "millstack/support/random.hpp"
#include "solver/store/reader.hpp"
#include "tools/learning.hpp"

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

/// Returns `count` shuffled samples of the placing phase, from in and around well-played games.
std::vector<MorrisSample> placing_samples(const solver::store::Reader& solution, std::size_t count);

/// The same for the sliding phase. Half of its games continue from the `placing` samples. The others begin at
/// random, because few games reach the small endings.
std::vector<MorrisSample> sliding_samples(const solver::store::Reader& solution, std::size_t count,
                                          std::span<const MorrisSample> placing);

/// Fills in each sample's sweep. A stored solution has no sweeps, so this solves the sliding phase again.
void record_sweeps(solver::store::Layout layout, std::span<MorrisSample> samples);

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
