#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "tools/kaos_samples.hpp"

namespace millstack::tools {

/// The Kaos network in floating point, learning by stochastic gradient descent.
class KaosTrainer {
public:
    KaosTrainer();

    /// Learns from each sample in turn, and gives the mean squared error that it made on the way.
    double learn(std::span<const KaosSample> samples, float rate);

    /// What KaosNetwork reads.
    std::string bytes() const;

private:
    using Network = engine::KaosNetwork;

    struct alignas(64) Row : std::array<float, Network::width> {};

    /// While it learns, each stack of a line has a row of its own too, so that what is learned of a stack
    /// holds for all the lines that have it. They are added into the lines' rows at the end.
    static std::array<int, kaos::side_length> stack_rows(int line_row);

    double learn_all(std::span<const KaosSample> samples, float rate);
    float learn_one(const KaosSample& sample, float rate);

    std::vector<Row> rows_;
    std::array<Row, Network::hidden> units_{};
    std::array<float, Network::hidden> biases_{};
    std::array<float, Network::hidden> output_weights_{};
};

}  // namespace millstack::tools
