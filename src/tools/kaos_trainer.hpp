#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "tools/kaos_samples.hpp"

namespace millstack::tools {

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
