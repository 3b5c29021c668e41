#include "tools/morris_trainer.hpp"

#include <cmath>
#include "engine/avx2.hpp"
#include "tools/arithmetic.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

template <class Item>
std::span<float> floats_of(std::vector<Item>& items) {
    return {reinterpret_cast<float*>(items.data()), items.size() * sizeof(Item) / sizeof(float)};
}

void prefetch(std::span<const float> row) {
    constexpr std::size_t cache_line = 64 / sizeof(float);
    for (std::size_t index = 0; index < row.size(); index += cache_line)
        __builtin_prefetch(&row[index], 0, 2);
}

/// Keeps each weight within what a byte can hold, in which `unit` stands for 1.0.
void fit_in_bytes(std::span<float> weights, int unit) {
    const float largest = 127.0F / static_cast<float>(unit);
    for (float& weight : weights) weight = std::min(std::max(weight, -largest), largest);
}

void append_bytes(std::string& bytes, std::span<const float> weights, int unit) {
    for (const float weight : weights)
        bytes += static_cast<char>(std::lround(weight * static_cast<float>(unit)));
}

}  // namespace

MorrisTrainer::MorrisTrainer(morris::Rules rules)
    : rules_(rules),
      row_steps_(floats_of(weights_.rows).size()),
      head_steps_(floats_of(weights_.heads).size()) {
    const auto fill = [&](std::span<float> weights, float size) {
        for (float& weight : weights) weight = size * static_cast<float>(random_.below(2001) - 1000) / 1000;
    };
    fill(floats_of(weights_.rows), 0.05F);
    Head& first = weights_.heads.front();
    for (Row& unit : first.units) fill(unit, 0.15F);
    first.biases.fill(0.1F);
    for (auto& output : first.outputs) fill(output, 0.4F);
    std::ranges::fill(weights_.heads, first);
}

/// Backpropagates the cross-entropy loss. Returns false if the prediction was wrong.
bool MorrisTrainer::add_gradient(const MorrisSample& sample, const Network::Inputs& inputs) {
    const Head& head = weights_.heads[inputs.head];
    Head& head_slope = gradient_.heads[inputs.head];
    Row sums{};
    for (const int input : inputs.rows) add_to(sums, weights_.rows[input], 1);
    for (float& sum : sums) sum = std::max(sum, 0.0F);

    std::array<float, Network::hidden + 1> active;
    active.back() = 1;
    for (int unit = 0; unit < Network::hidden; ++unit)
        active[unit] = std::max(head.biases[unit] + dot(sums, head.units[unit]), 0.0F);

    // The clamp keeps the exponential from overflowing, which -ffast-math would turn into NaN.
    const auto chance = [&](int output) {
        return logistic(std::clamp(dot(active, head.outputs[output]), -20.0F, 20.0F));
    };
    constexpr float half_speed_sweeps = 10;
    const float speed = half_speed_sweeps / (half_speed_sweeps + static_cast<float>(sample.sweep));
    std::array<float, Network::outputs> errors{chance(0) - static_cast<float>(sample.wins),
                                               chance(1) - static_cast<float>(sample.loses),
                                               sample.sweep == 0 ? 0 : 2 * (chance(2) - speed)};
    const bool right = std::max(std::abs(errors[0]), std::abs(errors[1])) < 0.5F;

    // Importance sampling: a sample with a small error is usually skipped, and weighted up when it is not.
    const float share = std::min(4 * (std::abs(errors[0]) + std::abs(errors[1])) + std::abs(errors[2]), 1.0F);
    if (static_cast<float>(random_.below(4096)) + 1 > 4096 * share) return right;
    for (float& error : errors) error /= share;

    std::array<float, Network::hidden + 1> active_slope{};
    for (const int input : inputs.rows) prefetch(gradient_.rows[input]);
    for (int output = 0; output < Network::outputs; ++output) {
        add_to(head_slope.outputs[output], active, errors[output]);
        add_to(active_slope, head.outputs[output], errors[output]);
    }

    Row slope{};
    for (int unit = 0; unit < Network::hidden; ++unit) {
        if (active[unit] == 0) continue;
        add_to(slope, head.units[unit], active_slope[unit]);
        add_to(head_slope.units[unit], sums, active_slope[unit]);
        head_slope.biases[unit] += active_slope[unit];
    }
    for (int index = 0; index < Network::width; ++index) slope[index] = sums[index] > 0 ? slope[index] : 0;
    for (const int input : inputs.rows) add_to(gradient_.rows[input], slope, 1);
    return right;
}

double MorrisTrainer::learn(std::span<const MorrisSample> batch, float rate) {
    return engine::vectorised(engine::has_avx2(), [&] {
        // Taking one head's samples together keeps its weights in the nearest cache.
        std::array<std::vector<std::pair<MorrisSample, Network::Inputs>>, Network::heads> by_head;
        for (const MorrisSample& sample : batch) {
            const Network::Inputs inputs = Network::inputs_of(sample.view(rules_));
            by_head[inputs.head].emplace_back(sample, inputs);
        }
        double wrong = 0;
        for (const auto& samples : by_head) {
            for (std::size_t index = 0; index < samples.size(); ++index) {
                for (const int input : samples[(index + 1) % samples.size()].second.rows)
                    prefetch(weights_.rows[input]);
                wrong += add_gradient(samples[index].first, samples[index].second) ? 0 : 1;
            }
        }
        row_steps_.step(floats_of(weights_.rows), floats_of(gradient_.rows), rate);
        head_steps_.step(floats_of(weights_.heads), floats_of(gradient_.heads), rate);
        fit_in_bytes(floats_of(weights_.rows), Network::row_unit);
        for (Head& head : weights_.heads) {
            for (Row& unit : head.units) fit_in_bytes(unit, Network::hidden_unit);
            fit_in_bytes(head.biases, Network::hidden_unit);
            for (auto& output : head.outputs) fit_in_bytes(output, Network::output_unit);
        }
        return wrong / static_cast<double>(batch.size());
    });
}

std::string MorrisTrainer::bytes() const {
    std::string bytes;
    for (const Row& row : weights_.rows) append_bytes(bytes, row, Network::row_unit);
    for (const Head& head : weights_.heads) {
        for (int unit = 0; unit < Network::hidden; ++unit) {
            append_bytes(bytes, head.units[unit], Network::hidden_unit);
            append_bytes(bytes, {&head.biases[unit], 1}, Network::hidden_unit);
        }
        for (const auto& output : head.outputs) append_bytes(bytes, output, Network::output_unit);
    }
    return bytes;
}

}  // namespace millstack::tools
