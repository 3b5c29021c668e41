#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

namespace millstack::tools {

/// The weights of a fully connected layer during training, or their gradient. Most inputs are zero, so the
/// weights are kept by input, and only the others are visited. It uses explicit vectors, because compilers
/// don't reliably vectorise these loops.
template <int InputCount, int UnitCount>
class DenseLayer {
    static constexpr int lanes = 8;
    using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
    static constexpr int parts = (UnitCount + lanes - 1) / lanes;
    using Vectors = std::array<Floats, parts>;

public:
    /// A number for each unit, padded to whole vectors.
    using Units = std::array<float, std::size_t{parts} * lanes>;

    void set_biases(float bias) { biases_.fill(Floats{} + bias); }

    /// `active` lists the inputs that are not zero.
    Units forward(const float* inputs, std::span<const std::uint8_t> active) const {
        Vectors sums;
        for (int part = 0; part < parts; ++part) sums[part] = biases_[part];
        for (const int input : active) {
            for (int part = 0; part < parts; ++part) sums[part] += inputs[input] * weights_[input][part];
        }
        Units units;
        for (int part = 0; part < parts; ++part)
            std::memcpy(&units[part * lanes], &sums[part], sizeof(Floats));
        return units;
    }

    /// Given the slope of the loss at each unit, adds to `gradient`, and to the slope at each active input.
    void backward(const float* inputs, std::span<const std::uint8_t> active, const Units& at_units,
                  DenseLayer& gradient, float* at_inputs) const {
        Vectors slopes;
        for (int part = 0; part < parts; ++part) {
            std::memcpy(&slopes[part], &at_units[part * lanes], sizeof(Floats));
            gradient.biases_[part] += slopes[part];
        }
        for (const int input : active) {
            const float value = inputs[input];
            Floats dot{};
            for (int part = 0; part < parts; ++part) {
                dot += slopes[part] * weights_[input][part];
                gradient.weights_[input][part] += value * slopes[part];
            }
            dot += Floats{dot[4], dot[5], dot[6], dot[7], dot[0], dot[1], dot[2], dot[3]};
            dot += Floats{dot[2], dot[3], dot[0], dot[1], dot[6], dot[7], dot[4], dot[5]};
            at_inputs[input] += dot[0] + dot[1];
        }
    }

    /// Appends the layer as engine::Network reads it, with `unit` standing for 1.0.
    void write(std::string& bytes, float unit) const {
        const auto append = [&](const Vectors& weights) {
            for (int index = 0; index < UnitCount; ++index) {
                const long number = std::lround(weights[index / lanes][index % lanes] * unit);
                bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
            }
        };
        append(biases_);
        for (const Vectors& weights : weights_) append(weights);
    }

private:
    alignas(sizeof(Floats)) Vectors biases_;
    std::array<Vectors, InputCount> weights_;
};

}  // namespace millstack::tools
