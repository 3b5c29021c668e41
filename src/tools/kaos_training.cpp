#include "tools/kaos_training.hpp"

#include <algorithm>
#include <cmath>

#include "millstack/engine/hardware.hpp"
#include "tools/learning.hpp"

namespace millstack::tools {

std::vector<KaosSample> kaos_samples(const KaosDistances& solution, std::size_t count, Random& random) {
    std::vector<KaosSample> samples;
    samples.reserve(count);
    const int missing = kaos::most_pieces - solution.pieces();  // As in KaosNode::evaluate().
    const auto add = [&](const kaos::Position& position) {
        const engine::Value value = solution.value(position);
        if (position.outcome() || is_held_out(position) || samples.size() == count) return value;
        const engine::KaosBoard board(position);
        KaosSample sample{.value = static_cast<std::int16_t>(value)};
        std::ranges::copy(engine::KaosNetwork::inputs_of(board.view(), board.hand() + missing,
                                                         board.other_hand() + missing),
                          sample.inputs.begin());
        samples.push_back(sample);
        std::swap(samples.back(), samples[random.next() % samples.size()]);
        return value;
    };
    const auto any_move = [&] { return Move{.to = spot_at(random.below(kaos::square_count))}; };

    while (samples.size() < count) {
        kaos::Position position(solution.pieces());
        for (int ply = 0; ply < 300 && !position.outcome(); ++ply) {
            // The nearly empty boards are few, and would otherwise be met again in every game.
            if (ply < 8 && random.below(4) != 0) {
                position = position.after(any_move());
                continue;
            }
            // Random moves now and then keep the game long and close.
            kaos::Position best = position;
            engine::Value least = engine::infinite;
            for (const Move& move : position.moves()) {
                const engine::Value value = add(position.after(move));
                if (value < least) best = position.after(move);
                least = std::min(least, value);
            }
            kaos::Position aside = position.after(any_move());
            for (int step = 0; step < 5 && !aside.outcome(); ++step) {
                aside = aside.after(any_move());
                add(aside);
            }
            position = random.below(engine::is_loss(least) ? 3 : 8) == 0 ? position.after(any_move()) : best;
        }
    }
    return samples;
}

namespace {

constexpr int stack_kinds = engine::KaosBoard::stack_kinds;
constexpr float largest_weight = 127.0F / engine::KaosNetwork::unit;

/// The training target, as a winning chance. A long win counts for less, which teaches the network to win
/// quickly.
float target_of(engine::Value value) {
    if (!engine::is_proven(value)) return 0.5F;
    const float margin = 0.06F + 0.43F * std::exp(static_cast<float>(-engine::plies_of(value)) / 70);
    return value > 0 ? 0.5F + margin : 0.5F - margin;
}

char byte_of(float weight) {
    return static_cast<char>(
        std::lround(std::clamp(weight, -largest_weight, largest_weight) * engine::KaosNetwork::unit));
}

}  // namespace

KaosTrainer::KaosTrainer() : rows_(Network::rows + kaos::square_count * stack_kinds) {
    Random random(1);
    const auto noise = [&](float size) {
        return size * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    for (Row& row : std::span(rows_).subspan(std::size_t{Network::lines} * Network::line_kinds)) {
        for (float& weight : row) weight = noise(0.15F);
    }
    for (int unit = 0; unit < Network::hidden; ++unit) {
        for (float& weight : units_[unit]) weight = noise(0.25F);
        biases_[unit] = 0.2F;
        output_weights_[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
}

std::array<int, kaos::side_length> KaosTrainer::stack_rows(int line_row) {
    const int first = Network::rows + line_row / Network::line_kinds * kaos::side_length * stack_kinds;
    return {first + line_row / stack_kinds / stack_kinds % stack_kinds,
            first + stack_kinds + line_row / stack_kinds % stack_kinds,
            first + 2 * stack_kinds + line_row % stack_kinds};
}

float KaosTrainer::learn_one(const KaosSample& sample, float rate) {
    std::array<int, kaos::square_count> stacks{};
    for (int line = 0; line < kaos::side_length; ++line) {
        std::ranges::copy(stack_rows(sample.inputs[line]), &stacks[std::size_t{kaos::side_length} * line]);
    }
    Row active{};
    for (const int input : sample.inputs) add_to(active, rows_[input], 1);
    for (const int input : stacks) add_to(active, rows_[input], 1);
    for (float& sum : active) sum = std::max(sum, 0.0F);

    std::array<float, Network::hidden> outputs{};
    float log_odds = 0;
    for (int unit = 0; unit < Network::hidden; ++unit) {
        float sum = biases_[unit];
        for (int index = 0; index < Network::width; ++index) sum += active[index] * units_[unit][index];
        outputs[unit] = std::max(sum, 0.0F);
        log_odds += outputs[unit] * output_weights_[unit];
    }

    const float error = target_of(sample.value) - logistic(log_odds);
    Row push{};
    for (int unit = 0; unit < Network::hidden; ++unit) {
        const float step = outputs[unit] > 0 ? rate * error * output_weights_[unit] : 0;
        add_to(push, units_[unit], step);
        add_to(units_[unit], active, step / 2);
        biases_[unit] += step / 2;
        output_weights_[unit] += rate * error * outputs[unit] / 8;
    }
    for (int index = 0; index < Network::width; ++index) push[index] = active[index] > 0 ? push[index] : 0;
    for (const int input : sample.inputs) add_to(rows_[input], push, 2);
    for (const int input : stacks) add_to(rows_[input], push, 1);
    return error * error;
}

double KaosTrainer::learn_all(std::span<const KaosSample> samples, float rate) {
    double sum = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (const int input : samples[std::min(index + 2, samples.size() - 1)].inputs) {
            for (int part = 0; part < Network::width; part += 16) __builtin_prefetch(&rows_[input][part]);
        }
        sum += learn_one(samples[index], rate);
    }
    return sum / static_cast<double>(samples.size());
}

double KaosTrainer::learn(std::span<const KaosSample> samples, float rate) {
    const double error = engine::vectorised(engine::has_avx2(), [&] { return learn_all(samples, rate); });
    const auto fit_in_a_byte = [](float& weight) {
        weight = std::clamp(weight, -largest_weight, largest_weight);
    };
    for (Row& unit : units_) std::ranges::for_each(unit, fit_in_a_byte);
    std::ranges::for_each(biases_, fit_in_a_byte);
    std::ranges::for_each(output_weights_, fit_in_a_byte);
    return error;
}

std::string KaosTrainer::bytes() const {
    std::string bytes;
    for (int number = 0; number < Network::rows; ++number) {
        Row row = rows_[number];
        if (number < kaos::side_length * Network::line_kinds) {
            for (const int stack : stack_rows(number)) add_to(row, rows_[stack], 1);
        }
        for (const float weight : row) bytes += byte_of(weight);
    }
    for (int unit = 0; unit < Network::hidden; ++unit) {
        for (const float weight : units_[unit]) bytes += byte_of(weight);
        bytes += {byte_of(biases_[unit]), byte_of(output_weights_[unit])};
    }
    return bytes;
}

}  // namespace millstack::tools
