// The arithmetic that the trainers share.
#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>

namespace millstack::tools {

template <std::floating_point Number>
Number logistic(Number log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

template <class Row>
void add_to(Row& row, const Row& other, float factor) {
    for (std::size_t index = 0; index < row.size(); ++index) row[index] += factor * other[index];
}

template <class Row>
float dot(const Row& row, const Row& other) {
    float sum = 0;
    for (std::size_t index = 0; index < row.size(); ++index) sum += row[index] * other[index];
    return sum;
}

}  // namespace millstack::tools
