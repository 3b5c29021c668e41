// The arithmetic that the trainers share.
#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

namespace millstack::tools {

template <std::floating_point Number>
Number logistic(Number log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

/// The Adam optimiser: gradient descent that adapts the step size for each weight.
class Adam {
public:
    explicit Adam(std::size_t size) : mean_(size), square_(size) {}

    /// Moves the weights against the gradient, and clears it.
    void step(std::span<float> weights, std::span<float> gradient, float rate) {
        for (std::size_t index = 0; index < weights.size(); ++index) {
            // The tiny term keeps an idle weight's averages from decaying into slow denormal numbers.
            const float slope = gradient[index] + 1e-12F;
            mean_[index] += 0.1F * (slope - mean_[index]);
            square_[index] += 0.005F * (slope * slope - square_[index]);
            weights[index] -= rate * mean_[index] / (std::sqrt(square_[index]) + 1e-6F);
            gradient[index] = 0;
        }
    }

private:
    std::vector<float> mean_;
    std::vector<float> square_;
};

}  // namespace millstack::tools
