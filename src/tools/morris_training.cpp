#include "tools/morris_training.hpp"

#include <cmath>

#include "engine/morris/node.hpp"
#include "millstack/engine/hardware.hpp"
#include "solver/morris/retrograde.hpp"
#include "tools/learning.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using solver::store::Reader;

Result result_in(const Reader& solution, const MorrisView& view) {
    return solution.result_of(view.relative().position(view.rules()));
}

/// Collects samples from games in which each side plays the best-looking move, with some noise, among those
/// that keep its result. Such games stay near the border between a draw and a loss, where there is most to
/// learn.
class Sampler {
public:
    Sampler(const Reader& solution, bool placing, std::size_t count)
        : solution_(solution), placing_(placing), count_(count) {
        samples_.reserve(count);
    }

    /// Plays from each `start(random)` until there are enough samples.
    template <class Start>
    std::vector<MorrisSample> collect(Start start) {
        while (samples_.size() < count_) play(MorrisNode(start(random_)));
        for (std::size_t left = count_; left > 1; --left)
            std::swap(samples_[left - 1], samples_[random_.next() % left]);
        return std::move(samples_);
    }

private:
    void play(MorrisNode node) {
        constexpr std::array noises{40, 100, 250, 600};
        std::array noise{random_.pick(noises), random_.pick(noises)};
        // A blocked draw soon has nothing new to show.
        for (; !node.lost() && node.quiet_turns() < 14; std::swap(noise[0], noise[1])) {
            if (placing_ && !node.view().is_placing()) return;
            const Result result = result_in(solution_, node.view());
            const int lead = std::abs(node.view().mover.total - node.view().other.total);
            if (result != Result::Draw && random_.below(40) <= lead * lead) return;
            sample_around(node);
            node = random_.below(40) == 0 ? any_child(node) : sound_child(node, result, noise[0]);
        }
    }

    MorrisNode any_child(const MorrisNode& node) {
        auto moves = node.moves();
        return node.after(moves.begin()[random_.below(moves.size())].code);
    }

    MorrisNode sound_child(const MorrisNode& node, Result result, int noise) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            const MorrisNode next = node.after(move.code);
            move.priority = static_cast<std::int16_t>(
                random_.below(noise) + (next.lost() ? 0 : -next.evaluate(Evaluator::Features)));
        }
        for (int index = 0;; ++index) {
            const MorrisNode next = node.after(moves.pick(index).code);
            if (result == Result::Loss || result_in(solution_, next.view()) == -result) return next;
        }
    }

    /// A search mostly judges positions that lie a random move or two off a sensible line.
    void sample_around(const MorrisNode& node) {
        const int in_hand = node.view().mover.hand + node.view().other.hand;
        if (in_hand > 13 && random_.below(20) != 0) return;  // The first plies have few positions.
        add(node);
        for (int count = in_hand > 0 ? 4 : 2; count > 0; --count) {
            const MorrisNode child = any_child(node);
            add(child);
            if (count % 2 == 0 && !child.lost()) add(any_child(child));
        }
    }

    void add(const MorrisNode& node) {
        const MorrisView& view = node.view();
        const auto in_hand = static_cast<std::uint64_t>(view.mover.hand) + view.other.hand;
        if (samples_.size() == count_ || view.is_placing() != placing_ || node.lost() || is_held_out(view))
            return;
        const Result result = result_in(solution_, node.view());
        samples_.push_back({view.pieces & rings::board, view.pieces >> 32 & rings::board, in_hand % 32,
                            result == Result::Win, result == Result::Loss, 0});
    }

    const Reader& solution_;
    bool placing_;
    std::size_t count_;
    std::vector<MorrisSample> samples_;
    Random random_{1};
};

/// A random position with about equal material. Most such positions are won at once, so half of the wins and
/// losses are rejected.
MorrisView random_ending(const Reader& solution, Random& random) {
    const auto [rules, pieces] = solution.layout();
    constexpr std::array sizes{3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9};
    constexpr std::array leads{-2, -1, -1, 0, 0, 0, 0, 1, 1, 2};
    const int mover = std::min(random.pick(sizes), pieces);
    const int other = std::clamp(mover + random.pick(leads), morris::fewest_pieces, pieces);
    while (true) {
        morris::RelativePosition ending{};
        while (std::popcount(ending.mover) < mover) ending.mover |= 1U << random.below(morris::point_count);
        while (std::popcount(ending.other) < other)
            ending.other |= 1U << random.below(morris::point_count) & ~ending.mover;
        if (random.below(2) == 0 || solution.result_of(ending.position(rules)) == Result::Draw)
            return MorrisView::of(ending, rules);
    }
}

}  // namespace

void record_sweeps(solver::store::Layout layout, std::span<MorrisSample> samples) {
    solver::MorrisRetrograde solver(layout.rules, layout.pieces);
    for (int attackers = morris::fewest_pieces; attackers <= layout.pieces; ++attackers) {
        struct Waiting {
            std::uint64_t place;
            MorrisSample* sample;
        };
        std::array<std::vector<Waiting>, 2> waiting;  // The wins, and the losses.
        for (MorrisSample& sample : samples) {
            const auto winner = static_cast<rings::Set>(sample.wins ? sample.mover : sample.other);
            if (sample.wins == sample.loses || std::popcount(winner) != attackers) continue;
            const auto loser = static_cast<rings::Set>(sample.mover + sample.other - winner);
            waiting[sample.loses].push_back(
                {solver::bit_number_of(morris::arrangement_of(winner, loser)), &sample});
        }
        std::uint64_t sweep = 0;
        const auto note = [&](std::vector<Waiting>& list, const solver::BitWord* table) {
            std::erase_if(list, [&](const Waiting& item) {
                if ((table[item.place / 64] >> item.place % 64 & 1) == 0) return false;
                item.sample->sweep = sweep % 512;
                return true;
            });
        };
        solver.solve_sliding(attackers, {}, [&] {
            ++sweep;
            note(waiting[0], solver.wins().subtable(0, 0));
            note(waiting[1], solver.losses().subtable(0, 0));
        });
    }
}

MorrisView MorrisSample::view(morris::Rules rules) const {
    return MorrisView::of(
        {static_cast<rings::Set>(mover), static_cast<rings::Set>(other), {static_cast<int>(in_hand)}}, rules);
}

bool is_held_out(const MorrisView& view) {
    return scramble(rings::canonical(view.pieces)) % 16 == 0;
}

std::vector<MorrisSample> placing_samples(const Reader& solution, std::size_t count) {
    return Sampler(solution, true, count).collect([&](Random&) {
        return node_of(solution.layout().start()).view();
    });
}

std::vector<MorrisSample> sliding_samples(const Reader& solution, std::size_t count,
                                          std::span<const MorrisSample> placing) {
    return Sampler(solution, false, count).collect([&](Random& random) {
        if (random.below(2) == 0) return random_ending(solution, random);
        while (true) {
            if (const MorrisSample sample = random.pick(placing); sample.in_hand == 1)
                return sample.view(solution.layout().rules);
        }
    });
}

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
