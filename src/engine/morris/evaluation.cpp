#include "engine/morris/evaluation.hpp"

#include <fmt/ranges.h>

#include <map>
#include <span>

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/network.hpp"
#include "millstack/engine/hardware.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::engine {
namespace {

std::string row_name(int row) {
    const std::string_view phase = phase_names[row / phase_rows];
    const int feature = row % phase_rows - material_rows;
    if (feature < 0) return fmt::format("{}/material/{}", phase, row % phase_rows + morris::fewest_pieces);
    return fmt::format("{}/{}{}", phase, feature_names[feature / 2], feature % 2 == 0 ? "/mover" : "/other");
}

template <class Weights>
auto row_of(Weights& weights, int row) {
    return std::span(weights).subspan(static_cast<std::size_t>(row) * row_length, row_length);
}

/// A sure win is worth this share of a whole point if it is very slow, and this if it is at hand.
constexpr int slowest_win = Prediction::certain * 90 / 100;
constexpr int quickest_win = Prediction::certain * 99 / 100;

/// The solver measures no lengths in the placing phase, so those positions get a fixed speed.
constexpr int placing_speed = Prediction::certain / 3;

/// Converts a lead, which is the chance of a win less that of a loss, to the scale of estimates. It is built
/// with basic arithmetic at compile time, so it is the same on every machine.
constexpr auto estimate_of_lead = [] {
    constexpr double odds_per_unit = 1.0111730687;  // e to the power of 1 / estimate_per_log_odds.
    std::array<std::int16_t, Prediction::certain> table{};
    double odds = 1;
    std::int16_t estimate = 0;
    for (int lead = 0; lead < Prediction::certain; ++lead) {
        for (; odds * (Prediction::certain - lead) < Prediction::certain + lead; odds *= odds_per_unit)
            ++estimate;
        table[lead] = estimate;
    }
    return table;
}();

/// What tuning begins from.
MorrisWeights untuned_weights() {
    constexpr int piece = 100;
    constexpr int free_point = 8;
    MorrisWeights weights{};
    for (int row = 0; row < weight_rows; ++row) {
        const int in_phase = row % phase_rows;
        for (int count = 0; count < row_length; ++count) {
            const int weight = in_phase < material_rows ? piece * (in_phase + morris::fewest_pieces - count)
                               : in_phase == material_rows     ? free_point * count
                               : in_phase == material_rows + 1 ? -free_point * count
                                                               : 0;
            row_of(weights, row)[count] = static_cast<std::int16_t>(weight);
        }
    }
    return weights;
}

}  // namespace

Value feature_value(const MorrisView& view, const MorrisWeights& weights) {
    return vectorised(has_avx2(), [&view, &weights] {
        const std::int16_t* rows = &weights[view.first_feature_weight()];
        Value sum = weights[view.material_weight()];
        for_each_weight(view, [&](int place) { sum += rows[place]; });
        return sum;
    });
}

const MorrisWeights& morris_weights(const morris::Rules& rules) {
    static const std::map<std::string_view, MorrisWeights> tuned = [] {
        std::map<std::string_view, MorrisWeights> found;
        for (const morris::Rules& row : morris::rule_sets) {
            const auto file =
                std::ranges::find(all_assets(), fmt::format("engine/morris-{}.txt", row.name), &Asset::name);
            if (file != all_assets().end()) found[row.name] = parse_weights(file->bytes);
        }
        return found;
    }();
    static const MorrisWeights untuned = untuned_weights();
    const auto found = tuned.find(rules.name);
    return found != tuned.end() ? found->second : untuned;
}

std::string weights_text(const MorrisWeights& weights) {
    std::string text;
    for (int row = 0; row < weight_rows; ++row) {
        const auto numbers = row_of(weights, row);
        if (std::ranges::count(numbers, 0) < row_length)
            text += fmt::format("{} {}\n", row_name(row), fmt::join(numbers, " "));
    }
    return text;
}

MorrisWeights parse_weights(std::string_view text) {
    MorrisWeights weights{};
    int row = 0;
    for (const std::string_view line : split(trim(text), '\n')) {
        const std::vector<std::string_view> words = words_of(line);
        const bool is_whole = words.size() == 1 + row_length;
        while (is_whole && row < weight_rows && row_name(row) != words.front()) ++row;
        if (!is_whole || row == weight_rows)
            throw Error(fmt::format("{} is not a row of weights in its place", in_quotes(line)));
        std::ranges::transform(
            std::span(words).subspan(1), row_of(weights, row).begin(),
            [](std::string_view word) { return parse_number<std::int16_t>(word).value(); });
    }
    return weights;
}

Value network_value(const MorrisView& view, Value by_features) {
    const Prediction guess = prediction_for(view);
    const int lead =
        BuiltinTablebase::covers(view)
            ? static_cast<int>(builtin_tablebase(*view.rules).result_of(view)) * Prediction::certain
            : guess.win - guess.loss;
    const int speed = view.is_placing() ? placing_speed : guess.speed;
    const int worth = slowest_win + (quickest_win - slowest_win) * speed / Prediction::certain;
    const Value size = estimate_of_lead[std::abs(lead) * worth / Prediction::certain];
    // The features rank drawn positions, because pressure gives the opponent more chances to go wrong.
    const Value pressure = std::clamp(by_features, -800, 800) / 32;
    return (lead < 0 ? -size : size) + pressure;
}

}  // namespace millstack::engine
