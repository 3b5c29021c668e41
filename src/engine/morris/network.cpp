#include "engine/morris/network.hpp"

#include <cstring>
#include <stdexcept>

#include "millstack/engine/hardware.hpp"

namespace millstack::engine {
namespace {

constexpr int steps_per_log_odds = 16;
constexpr int surest_steps = 8 * steps_per_log_odds;

/// A table of the logistic function. It is built with basic arithmetic at compile time, so it is the same on
/// every machine.
constexpr auto chances = [] {
    constexpr double odds_per_step = 1.0644944589178593;  // e to the power of 1/16.
    std::array<std::int16_t, 2 * surest_steps + 1> table{};
    double odds = 1;
    for (int steps = 0; steps <= surest_steps; ++steps, odds *= odds_per_step) {
        table[surest_steps - steps] = static_cast<std::int16_t>(Prediction::certain / (1 + odds));
        table[surest_steps + steps] =
            static_cast<std::int16_t>(Prediction::certain - table[surest_steps - steps]);
    }
    return table;
}();

constexpr int lanes = 16;

/// The position of a column in the result of first_layer(). In each group of 32, the even columns come first.
constexpr int place_of_column(int column) {
    const int half = std::endian::native == std::endian::little ? column % 2 : 1 - column % 2;
    return column / (2 * lanes) * (2 * lanes) + half * lanes + column / 2 % lanes;
}

/// Sums the rows that the inputs select, and applies ReLU. It uses explicit vectors, because compilers don't
/// reliably vectorise this loop. Each lane loads two bytes and separates them with shifts, which is quicker
/// than widening the bytes in order.
std::array<std::int16_t, MorrisNetwork::width> first_layer(const std::int8_t* rows,
                                                           const MorrisNetwork::Inputs& inputs) {
    using Words = std::int16_t __attribute__((vector_size(2 * lanes)));
    std::array<Words, MorrisNetwork::width / lanes> sums{};
    for (const int input : inputs.rows) {
        const std::int8_t* row = rows + static_cast<std::ptrdiff_t>(input) * MorrisNetwork::width;
#pragma GCC unroll 4
        for (std::size_t index = 0; index < sums.size(); index += 2) {
            Words pairs;
            std::memcpy(&pairs, row + index * lanes, sizeof pairs);
            sums[index] += (pairs << 8) >> 8;
            sums[index + 1] += pairs >> 8;
        }
    }
    auto active = std::bit_cast<std::array<std::int16_t, MorrisNetwork::width>>(sums);
    for (std::int16_t& sum : active) sum = std::max<std::int16_t>(sum, 0);
    return active;
}

}  // namespace

MorrisNetwork::MorrisNetwork(std::string_view bytes)
    : rows_(reinterpret_cast<const std::int8_t*>(bytes.data())), heads_(heads) {
    if (bytes.size() != size) throw std::logic_error("a Morris network has the wrong size");
    const std::int8_t* next = rows_ + std::size_t{rows} * width;
    for (Head& head : heads_) {
        for (int unit = 0; unit < hidden; ++unit, next += width + 1) {
            for (int column = 0; column < width; ++column)
                head.weights[unit][place_of_column(column)] = +next[column];
            head.biases[unit] = next[width] * row_unit;
        }
        for (auto& weights : head.output_weights) {
            std::copy_n(next, weights.size(), weights.begin());
            next += weights.size();
        }
    }
}

Prediction MorrisNetwork::predict(const MorrisView& view, bool use_avx2) const {
    return vectorised(use_avx2, [&] {
        const Inputs inputs = inputs_of(view);
        alignas(32) const std::array<std::int16_t, width> sums = first_layer(rows_, inputs);
        const Head& head = heads_[inputs.head];
        std::array<int, hidden> active;
        for (int unit = 0; unit < hidden; ++unit) {
            int sum = head.biases[unit];
            for (int index = 0; index < width; ++index) sum += sums[index] * head.weights[unit][index];
            active[unit] = sum;
        }
        for (int& sum : active) sum = std::max(sum, 0) / hidden_unit;

        const auto chance = [&](const auto& weights) {
            int sum = weights.back() * row_unit;
            for (int unit = 0; unit < hidden; ++unit) sum += active[unit] * weights[unit];
            const int steps = sum / (row_unit * output_unit / steps_per_log_odds);
            return +chances[surest_steps + std::clamp(steps, -surest_steps, surest_steps)];
        };
        return Prediction{chance(head.output_weights[0]), chance(head.output_weights[1]),
                          chance(head.output_weights[2])};
    });
}

}  // namespace millstack::engine
