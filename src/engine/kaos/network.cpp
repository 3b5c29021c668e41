#include "engine/kaos/network.hpp"

#include <algorithm>
#include <stdexcept>

#include "millstack/engine/hardware.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::engine {

KaosNetwork::KaosNetwork(std::string_view bytes)
    : first_layer_(reinterpret_cast<const std::int8_t*>(bytes.data())) {
    constexpr std::size_t first_size = std::size_t{rows} * width;
    if (bytes.size() != first_size + std::size_t{hidden} * (width + 2))
        throw std::logic_error("the Kaos network has the wrong size");
    const std::int8_t* next = first_layer_ + first_size;
    for (int index = 0; index < hidden; ++index, next += width + 2) {
        std::copy_n(next, width, units_[index].weights.begin());
        biases_[index] = next[width] * unit;
        output_weights_[index] = +next[width + 1];
    }
}

Value KaosNetwork::compute(const Inputs& inputs) const {
    alignas(32) std::array<std::int16_t, width> sums{};
    for (const int input : inputs) {
        const std::int8_t* row = first_layer_ + static_cast<std::ptrdiff_t>(input) * width;
        for (int index = 0; index < width; ++index)
            sums[index] = static_cast<std::int16_t>(sums[index] + row[index]);
    }
    for (std::int16_t& sum : sums) sum = std::max<std::int16_t>(sum, 0);

    std::int64_t log_odds = 0;
    for (int number = 0; number < hidden; ++number) {
        int sum = biases_[number];
        for (int index = 0; index < width; ++index) sum += sums[index] * units_[number].weights[index];
        log_odds += std::int64_t{std::max(sum, 0)} * output_weights_[number];
    }
    constexpr auto scale = static_cast<std::int64_t>(estimate_per_log_odds);
    constexpr std::int64_t limit = largest_estimate / 2;
    return static_cast<Value>(
        std::clamp(log_odds * scale / (std::int64_t{unit} * unit * unit), -limit, limit));
}

Value KaosNetwork::evaluate(const Inputs& inputs) const {
    return vectorised(has_avx2(), [&] { return compute(inputs); });
}

const KaosNetwork& kaos_network() {
    static const KaosNetwork network(asset("engine/kaos-network.bin"));
    return network;
}

}  // namespace millstack::engine
