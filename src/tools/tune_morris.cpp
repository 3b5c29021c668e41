// Tunes the weights of the Morris features by self-play. Each round plays quick games with the current
// weights, and fits new ones to targets from temporal-difference learning, TD(lambda).

#include "engine/morris/node.hpp"
#include "engine/search/search.hpp"
#include "tools/learning.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

constexpr std::uint64_t nodes_per_move = 4'000;
constexpr double lambda = 0.85;  // Lambda: the share of a position's target that comes from later moves.

struct Sample {
    std::vector<int> weights;  ///< The indices of the weights that apply.
    float target;              ///< The mover's share of the points.
};

/// Appends the samples of one game, in which a few moves are random so that no two games are alike.
void play(const morris::Position& start, const MorrisWeights& weights, Random& random,
          std::vector<Sample>& samples) {
    struct Ply {
        MorrisNode node;
        double chance;
        bool quiet;
        bool random;
    };
    std::vector<Ply> plies;
    History history(Position(start), true);
    const int opening = 2 + random.below(7);
    while (!history.outcome() && history.quiet_turns() < 40) {
        const morris::Position position = *history.position().get_if<morris::Position>();
        const MorrisNode node(position, history.quiet_turns(), weights);
        const SearchOptions options{.limits = {.nodes = nodes_per_move},
                                    .evaluator = Evaluator::Features,
                                    .noise = 4,
                                    .seed = random.next()};
        const ScoredMove best = Search(node, DrawRules(history), options, {}).run().moves.front();
        const bool stray = history.length() < opening || random.below(40) == 0;
        plies.push_back(
            {node, winning_chance(best.score), !best.move.take && node.quiet_turns() < 30, stray});
        history.push(stray ? random.pick(position.moves()) : best.move);
        if (best.score.exact_length) break;
    }
    double later = plies.back().chance;
    std::ranges::reverse(plies);
    for (const Ply& ply : plies) {
        const double target = ply.random ? ply.chance : std::lerp(ply.chance, later, lambda);
        later = 1 - target;
        if (!ply.quiet) continue;
        const MorrisView& view = ply.node.view();
        Sample sample{{view.material_weight()}, static_cast<float>(target)};
        for_each_weight(view,
                        [&](int place) { sample.weights.push_back(view.first_feature_weight() + place); });
        samples.push_back(std::move(sample));
    }
}

/// Regularises the weights that the games seldom use. It pulls material towards a fixed value for each piece,
/// and other rows towards straight lines.
void regularise(std::span<const float> weights, std::span<float> gradient) {
    for (int row = 0; row < weight_rows; ++row) {
        const int mover_total = row % phase_rows + morris::fewest_pieces;
        for (int count = 0, index = row * row_length; count < row_length; ++count, ++index) {
            if (row % phase_rows < material_rows) {
                gradient[index] += 0.01F * (weights[index] - 1.2F * static_cast<float>(mover_total - count));
            } else if (count >= 2) {
                const float bend = 0.05F * (weights[index - 2] - 2 * weights[index - 1] + weights[index]);
                gradient[index - 2] += bend;
                gradient[index - 1] -= 2 * bend;
                gradient[index] += bend;
            }
        }
    }
}

/// Logistic regression, beginning from `start`.
MorrisWeights fit(const MorrisWeights& start, const std::vector<Sample>& samples, Random& random) {
    constexpr int steps = 4000;
    constexpr int batch = 2048;
    constexpr auto scale = static_cast<float>(estimate_per_log_odds);
    std::vector<float> weights(start.size());
    std::ranges::transform(start, weights.begin(), [](std::int16_t weight) { return weight / scale; });
    std::vector<float> gradient(weights.size());
    Adam adam(weights.size());
    for (int step = 0; step < steps; ++step) {
        for (int drawn = 0; drawn < batch; ++drawn) {
            const Sample& sample = samples[random.next() % samples.size()];
            float sum = 0;
            for (const int index : sample.weights) sum += weights[index];
            const float error = logistic(sum) - sample.target;
            for (const int index : sample.weights) gradient[index] += error;
        }
        regularise(weights, gradient);
        adam.step(weights, gradient, 0.005F * static_cast<float>(steps - step) / steps);
    }
    MorrisWeights fitted{};
    std::ranges::transform(weights, fitted.begin(), [](float weight) {
        // No sum of weights may look like a proven win.
        constexpr float most = largest_estimate / (2.0F * feature_names.size() + 2);
        return static_cast<std::int16_t>(std::clamp(std::round(weight * scale), -most, most));
    });
    return fitted;
}

void tune(Arguments arguments) {
    const morris::Position start =
        *Position::start(morris::Position::game(), arguments[0]).get_if<morris::Position>();
    const int rounds = positive_number(arguments[1]);
    const int games = positive_number(arguments[2]);
    MorrisWeights weights = morris_weights(start.rules());
    Random random(stable_hash(weights_text(weights)));
    std::vector<Sample> samples;
    for (int round = 1; round <= rounds; ++round) {
        samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 2);
        for (int game = 0; game < games; ++game) play(start, weights, random, samples);
        weights = fit(weights, samples, random);
        print_line("round {}: fitted to {} positions", round, samples.size());
    }
    write_output(arguments[3], weights_text(weights));
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    return millstack::tools::run(argc, argv, 4, "tune_morris RULES ROUNDS GAMES FILE",
                                 millstack::tools::tune);
}
