// Training of the Kaos network: collecting samples from the solution, and learning from them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/kaos/network.hpp"
#include "millstack/support/random.hpp"
#include "tools/kaos_distances.hpp"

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
std::vector<KaosSample> kaos_samples(const KaosDistances& solution, std::size_t count, Random& random);

/// Trains the Kaos network in floating point, by stochastic gradient descent.
class KaosTrainer {
public:
    KaosTrainer();

    /// Trains on each sample in turn, and returns the mean squared error.
    double learn(std::span<const KaosSample> samples, float rate);

    /// The asset that KaosNetwork reads.
    std::string bytes() const;

private:
    using Network = engine::KaosNetwork;

    struct alignas(64) Row : std::array<float, Network::width> {};

    /// During training, each stack of a line also has a row of its own, so that what is learned about a stack
    /// applies to all lines that have it. bytes() adds these rows into the lines' rows.
    static std::array<int, kaos::side_length> stack_rows(int line_row);

    double learn_all(std::span<const KaosSample> samples, float rate);
    float learn_one(const KaosSample& sample, float rate);

    std::vector<Row> rows_;
    std::array<Row, Network::hidden> units_{};
    std::array<float, Network::hidden> biases_{};
    std::array<float, Network::hidden> output_weights_{};
};

}  // namespace millstack::tools
