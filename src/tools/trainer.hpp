#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "engine/network/network.hpp"
#include "millstack/engine/hardware.hpp"
#include "millstack/support/random.hpp"
#include "tools/dense_layer.hpp"
#include "tools/learning.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {

/// Trains an engine::Network by mini-batch gradient descent on the cross-entropy loss.
///
/// The weights are in floating point. But the first layer is so large that reading it takes most of the time,
/// so it is read in bytes, as the engine reads it, and its slopes are summed in bytes too.
template <class Network>
class Trainer {
public:
    static constexpr engine::NetworkShape shape = Network::shape;

    struct Example {
        typename Network::Inputs inputs;
        std::array<float, shape.outputs> targets;     ///< Chances, from 0 to 1.
        std::array<float, shape.outputs> importance;  ///< 0 for a target that is not known.
    };

    /// An example's number within its batch takes 16 bits.
    static constexpr std::size_t largest_batch = 32'768;

    /// The heads learn at `head_pace` times the rate of the first layer.
    explicit Trainer(float head_pace) : head_pace_(head_pace) {
        const auto fill = [&](std::span<float> weights, float middle, float spread) {
            for (float& weight : weights)
                weight = middle + spread * static_cast<float>(random_.below(2001) - 1000) / 1000;
        };
        constexpr auto inputs = static_cast<float>(shape.inputs);
        fill(floats_of(std::span(rows_)), 0.25F / inputs, 0.25F / std::sqrt(inputs));
        fill(floats_of(std::span(heads_).first(1)), 0, 0.25F);
        heads_.front().first.set_biases(0.1F);
        heads_.front().second.set_biases(0.1F);
        std::ranges::fill(heads_, Head(heads_.front()));
        for (std::size_t row = 0; row < shape.rows; ++row) round_row(row);
    }

    /// Takes one step, and returns the mean error of the batch before it. Reorders the batch.
    double learn(std::span<Example> batch, float rate) {
        // Taking one head's examples together keeps its weights in the nearest cache.
        std::ranges::stable_sort(batch, {}, [](const Example& example) { return example.inputs.head; });
        slopes_.clear();
        selected_.clear();
        return engine::vectorised(engine::has_avx2(), [&] {
            Totals totals;
            for (std::size_t index = 0; index < batch.size(); ++index) {
                for (const std::size_t row : batch[(index + 1) % batch.size()].inputs.rows)
                    Rows(row_bytes_.data()).prefetch(row);
                add_gradient(batch[index], totals);
            }
            step_rows(rate);
            step_heads(rate * head_pace_);
            typical_error_ = totals.error / static_cast<float>(batch.size());
            if (totals.slope > 0) typical_slope_ = totals.slope / static_cast<float>(totals.slopes);
            return typical_error_;
        });
    }

    /// The asset that the network reads.
    std::string bytes() const {
        std::string bytes(reinterpret_cast<const char*>(row_bytes_.data()), Network::row_bytes);
        for (const Head& head : heads_) {
            head.first.write(bytes, Network::unit);
            head.second.write(bytes, Network::unit);
            head.last.write(bytes, Network::unit);
        }
        return bytes;
    }

private:
    using Rows = typename Network::Rows;
    static constexpr int hidden = Network::hidden;

    using Pair = std::uint16_t;
    using ByteRow = std::array<Pair, Rows::pairs>;

    /// The low columns of all the pairs, and then the high ones.
    using Row = std::array<float, shape.width>;

    /// The byte that stands for a slope of the typical size.
    static constexpr float typical_slope_byte = 6;

    struct Head {
        DenseLayer<Rows::pairs, hidden> first;
        DenseLayer<hidden, hidden> second;
        DenseLayer<2 * hidden, shape.outputs> last;
    };

    /// The values of a layer for one example.
    template <int Count>
    struct Activations {
        std::array<float, Count> values;
        std::array<float, Count> slopes{};
        std::array<std::uint8_t, Count + 1> listed;
        std::size_t count = 0;

        std::span<const std::uint8_t> active() const { return {listed.data(), count}; }

        void list_active(int first, int last) {
            std::size_t found = count;
            for (int index = first; index < last; ++index) {
                listed[found] = static_cast<std::uint8_t>(index);
                found += std::bit_cast<std::int32_t>(values[index]) > 0 ? 1 : 0;
            }
            count = found;
        }

        /// Sets `hidden` of the values, by the activation function.
        void set(int first, const std::array<float, hidden>& sums) {
            for (int index = 0; index < hidden; ++index)
                values[first + index] =
                    std::min(std::max(sums[index], 0.0F), float{Network::largest_activation});
            list_active(first, first + hidden);
        }

        /// The slopes at the sums that set() was given.
        std::array<float, hidden> slopes_before(int first) const {
            std::array<float, hidden> before;
            for (int index = 0; index < hidden; ++index)
                before[index] =
                    values[first + index] < Network::largest_activation ? slopes[first + index] : 0;
            return before;
        }
    };

    /// Sums over one batch.
    struct Totals {
        float error = 0;
        float slope = 0;
        std::size_t slopes = 0;
    };

    template <class Item>
    static std::span<float> floats_of(std::span<Item> items) {
        return {reinterpret_cast<float*>(items.data()), items.size_bytes() / sizeof(float)};
    }

    /// Rounds a pair of columns to two bytes.
    static Pair pair_of(float low, float high) {
        const auto byte = [](float number) {
            return std::min(std::max(static_cast<int>(number + (Rows::zero + 0.5F)), 0), 255);
        };
        return static_cast<Pair>(byte(high) << 8 | byte(low));
    }

    /// Backpropagation.
    void add_gradient(const Example& example, Totals& totals) {
        const Head& head = heads_[example.inputs.head];
        const typename Rows::Sums sums = Rows(row_bytes_.data()).sum(example.inputs.rows);
        constexpr float top = float{Network::row_unit - 1} / Network::row_unit;
        std::array<float, Rows::pairs> low;
        std::array<float, Rows::pairs> high;
        Activations<Rows::pairs> products;
        for (int pair = 0; pair < Rows::pairs; ++pair) {
            low[pair] = static_cast<float>(Network::clipped(sums.low[pair])) / Network::row_unit;
            high[pair] = static_cast<float>(Network::clipped(sums.high[pair])) / Network::row_unit;
            products.values[pair] = low[pair] * high[pair];
        }
        products.list_active(0, Rows::pairs);
        Activations<2 * hidden> units;
        units.set(0, head.first.forward(products.values.data(), products.active()));
        const std::span first_units = units.active();
        units.set(hidden, head.second.forward(units.values.data(), first_units));

        const auto log_odds = head.last.forward(units.values.data(), units.active());
        std::remove_const_t<decltype(log_odds)> errors{};
        float error = 0;
        for (int output = 0; output < shape.outputs; ++output) {
            // The clamp keeps the exponential from overflowing, which -ffast-math would turn into NaN.
            const float chance = logistic(std::clamp(log_odds[output], -20.0F, 20.0F));
            errors[output] = example.importance[output] * (chance - example.targets[output]);
            error += std::abs(errors[output]);
        }
        totals.error += error;

        // Importance sampling: an example with a small error is often skipped, and weighted up when it is
        // not.
        const float share = std::min(error / typical_error_, 1.0F);
        if (static_cast<float>(random_.below(4096)) + 1 > 4096 * share) return;
        for (float& each : errors) each /= share;

        Head& gradient = head_gradient_[example.inputs.head];
        head.last.backward(units.values.data(), units.active(), errors, gradient.last, units.slopes.data());
        head.second.backward(units.values.data(), first_units, units.slopes_before(hidden), gradient.second,
                             units.slopes.data());
        head.first.backward(products.values.data(), products.active(), units.slopes_before(0), gradient.first,
                            products.slopes.data());

        ByteRow bytes;
        const float scale = typical_slope_byte / typical_slope_;
        float total = 0;
        for (int pair = 0; pair < Rows::pairs; ++pair) {
            const float at_low = products.slopes[pair] * high[pair];
            const float at_high = products.slopes[pair] * low[pair];
            bytes[pair] =
                pair_of(at_low * (low[pair] < top ? scale : 0), at_high * (high[pair] < top ? scale : 0));
            total += std::abs(at_low);
        }
        slopes_.push_back(bytes);
        selected_.push_back(example.inputs);
        totals.slope += total;
        totals.slopes += products.count;
    }

    /// A row's gradient is the sum of the slopes of the examples that selected it. A counting sort lists
    /// them.
    void step_rows(float rate) {
        std::vector<std::uint32_t> starts(shape.rows + 1);
        for (const auto& inputs : selected_) {
            for (const std::size_t row : inputs.rows) ++starts[row];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        examples_.resize(starts.back());
        for (std::size_t input = 0; input < shape.inputs; ++input) {
            for (auto example = static_cast<std::uint16_t>(selected_.size()); example-- > 0;)
                examples_[--starts[selected_[example].rows[input]]] = example;
        }
        for (std::size_t row = 0; row < shape.rows; ++row) {
            Row gradient = sum_of_slopes(starts[row], starts[row + 1]);
            row_steps_[row].step(rows_[row], gradient, rate);
            round_row(row);
        }
    }

    /// For a range of `examples_`.
    Row sum_of_slopes(std::size_t first, std::size_t last) const {
        constexpr std::size_t at_once = 16;
        const Rows slopes(slopes_.data());
        const float scale = typical_slope_ / typical_slope_byte;
        Row sum{};
        while (first < last) {
            const std::size_t count = std::min(last - first, at_once);
            for (std::size_t ahead = first + at_once;
                 ahead < std::min(first + at_once + count, examples_.size()); ++ahead)
                slopes.prefetch(examples_[ahead]);
            const typename Rows::Sums sums = slopes.sum(std::span(examples_).subspan(first, count));
            for (int pair = 0; pair < Rows::pairs; ++pair) {
                sum[pair] += scale * sums.low[pair];
                sum[Rows::pairs + pair] += scale * sums.high[pair];
            }
            first += count;
        }
        return sum;
    }

    void round_row(std::size_t row) {
        constexpr float largest = float{Rows::zero} / Network::row_unit;
        Row& weights = rows_[row];
        for (float& weight : weights) weight = std::min(std::max(weight, -largest), largest);
        for (int pair = 0; pair < Rows::pairs; ++pair)
            row_bytes_[row][pair] =
                pair_of(weights[pair] * Network::row_unit, weights[Rows::pairs + pair] * Network::row_unit);
    }

    void step_heads(float rate) {
        constexpr float largest = Network::largest_weight;
        const std::span weights = floats_of(std::span(heads_));
        head_steps_.step(weights, floats_of(std::span(head_gradient_)), rate);
        for (float& weight : weights) weight = std::min(std::max(weight, -largest), largest);
    }

    float head_pace_;
    Random random_{1};

    std::vector<Row> rows_ = std::vector<Row>(shape.rows);
    std::vector<ByteRow> row_bytes_ = std::vector<ByteRow>(shape.rows);
    std::vector<Adam> row_steps_ = std::vector<Adam>(shape.rows, Adam(shape.width));

    /// For each example of the batch, the slope of the loss at each sum of the first layer.
    std::vector<ByteRow> slopes_;

    /// The inputs of the same examples.
    std::vector<typename Network::Inputs> selected_;

    /// Their numbers, sorted by the rows that they selected.
    std::vector<std::uint16_t> examples_;

    std::vector<Head> heads_ = std::vector<Head>(shape.heads);
    std::vector<Head> head_gradient_ = std::vector<Head>(shape.heads);
    Adam head_steps_{sizeof(Head) / sizeof(float) * shape.heads};

    /// The mean sizes in the last batch.
    float typical_error_ = 0.1F;
    float typical_slope_ = 0.01F;
};

/// Returns the asset of a network that has learned from `count` samples, going through them several times if
/// need be. `example_of` turns a sample into a Trainer::Example.
template <class Network, class Sample, class ExampleOf>
std::string trained_network(std::span<const Sample> samples, std::size_t count, float head_pace,
                            ExampleOf example_of) {
    constexpr std::size_t fewest_steps = 200;
    constexpr float peak_rate = 0.004F;
    std::vector<typename Trainer<Network>::Example> batch(std::clamp<std::size_t>(
        std::min(count / fewest_steps, samples.size()), 1, Trainer<Network>::largest_batch));
    const std::size_t steps = count / batch.size();
    const std::size_t warm_up_steps = std::clamp<std::size_t>(steps / 10, 1, 100);
    Trainer<Network> trainer(head_pace);
    for (std::size_t step = 0; step < steps; ++step) {
        const std::size_t first = step % (samples.size() / batch.size()) * batch.size();
        std::ranges::transform(samples.subspan(first, batch.size()), batch.begin(), example_of);
        // The learning rate warms up quickly, and then falls to zero.
        const float share = std::min(static_cast<float>(step + 1) / static_cast<float>(warm_up_steps),
                                     static_cast<float>(steps - step) / static_cast<float>(steps));
        const double error = trainer.learn(batch, peak_rate * share);
        if ((steps - step) % 1000 == 1)
            print_line("{} samples: error {:.4f}", (step + 1) * batch.size(), error);
    }
    return trainer.bytes();
}

}  // namespace millstack::tools
